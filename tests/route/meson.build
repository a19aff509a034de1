# Routes, one topic a program. To run more seeds, see ../support/trials.h.
route_site = static_library('route-site', 'site.c', dependencies: cast_dep)

foreach topic : ['changes', 'chase', 'goals', 'jumps', 'links', 'queries', 'state', 'storeys', 'zones']
  test('route ' + topic,
    executable('route-' + topic, 'test_' + topic + '.c', link_with: route_site, dependencies: cast_dep),
    suite: topic in ['chase', 'state'] ? ['scenarios', 'slow'] : 'scenarios', timeout: 300)
endforeach
