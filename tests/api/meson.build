foreach name : ['base', 'calls', 'crowds', 'lists', 'rules', 'settings', 'walls']
  program = executable(name, name + '.c',
    include_directories: core_include, dependencies: [test_support_dep, stb_header])
  test('api ' + name, program, args: name == 'calls' ? files('../../src/install/creatureai.map') : [],
    suite: 'api', timeout: 300)
endforeach
