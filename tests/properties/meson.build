# Seeded random levels and crowds. To run more seeds, see ../support/trials.h.
random_levels = static_library('random-levels', 'clutter.c', 'flood.c', dependencies: cast_dep)

properties = [
  'crowds',
  'flood',
  'herds',
  'moving',
  'promise',
]
foreach topic : properties
  test('property ' + topic,
    executable('property-' + topic, 'test_' + topic + '.c', link_with: random_levels, dependencies: cast_dep),
    suite: 'scenarios', timeout: 300)
endforeach
