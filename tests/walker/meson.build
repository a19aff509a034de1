foreach topic : ['turning', 'crowds', 'centering', 'modifiers', 'zones', 'moving_zones']
  test('walker-' + topic, executable('test-' + topic, topic + '.c', dependencies: test_support_dep),
    suite: 'scenarios',
    timeout: 300,
  )
endforeach
