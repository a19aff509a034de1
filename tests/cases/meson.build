# Ordinary situations, each with its right outcome. To run more seeds, see ../support/trials.h.
cast_dep = declare_dependency(
  link_with: [static_library('cast', 'cast.c', include_directories: '../scenarios', dependencies: test_support_dep),
    scenario_stage],
  include_directories: ['.', '../scenarios'],
  dependencies: test_support_dep,
)

cases = [
  'belt',
  'far_company',
  'floors',
  'flow',
  'goals',
  'herd_life',
  'herd_sending',
  'hopping',
  'intruders',
  'known_ground',
  'moving_ground',
  'no_way',
  'passing',
  'peak',
  'raft',
  'rejoining',
  'thin_walls',
  'turning_back',
  'zones',
]
foreach topic : cases
  test('case ' + topic, executable('case-' + topic, 'test_' + topic + '.c', dependencies: cast_dep),
    suite: topic in ['far_company', 'flow', 'peak'] ? ['scenarios', 'slow'] : 'scenarios', timeout: 300)
endforeach
