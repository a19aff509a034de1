core_sources += files(
  'effect.c',
  'path_chart.c',
  'path_refresh.c',
  'path_route.c',
  'path_search.c',
  'volume.c',
  'zone_tree.c',
  'zones.c',
)
