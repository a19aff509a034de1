core_sources += files(
  'body_tree.c',
  'gaze.c',
  'hearing.c',
  'nearby.c',
  'percepts.c',
  'sight.c',
)
