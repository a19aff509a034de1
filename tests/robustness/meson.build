# The game needs no cmocka, so the fuzzer shares it.
game_sources = [files('game.c', 'game_calls.c'), test_level_sources]

test('properties', executable('properties', 'properties.c', files('game.c', 'game_calls.c'),
  dependencies: test_support_dep), suite: ['robustness', 'slow'], timeout: 300)

foreach topic : ['memory', 'shrinking', 'limits']
  test(topic, executable(topic, topic + '.c', c_args: '-D_POSIX_C_SOURCE=200809L', dependencies: test_support_dep),
    suite: ['robustness', 'slow'], timeout: 300)
endforeach
