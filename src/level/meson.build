core_sources += files(
  'box_tree.c',
  'effect.c',
  'free_space.c',
  'path_chart.c',
  'path_refresh.c',
  'path_route.c',
  'path_search.c',
  'volume.c',
  'zone_sweep.c',
  'zones.c',
)
