scenario_stage = static_library('scenario-stage', 'stage.c', dependencies: test_support_dep)

foreach topic : ['herds', 'herd_patterns', 'ground', 'changing_level', 'host_control', 'conventions',
  'lifetimes', 'rays', 'timing']
  test(topic,
    executable('test-' + topic, 'test_' + topic + '.c', link_with: scenario_stage, dependencies: test_support_dep),
    suite: 'scenarios',
    timeout: 300,
  )
endforeach
