life_cast = static_library('life-cast', 'cast.c', dependencies: test_support_dep)

foreach topic : ['calls', 'facing', 'flee', 'patrol', 'reactions', 'roam', 'senses', 'state', 'throwing']
  test('life-' + topic,
    executable('test-' + topic, 'test_' + topic + '.c', link_with: life_cast, dependencies: surgery_dep),
    suite: 'scenarios',
    timeout: 300,
  )
endforeach
