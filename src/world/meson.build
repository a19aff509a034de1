core_sources += files(
  'columns.c',
  'creatures.c',
  'debug.c',
  'objects.c',
  'passes.c',
  'poses.c',
  'report.c',
  'step.c',
  'targets.c',
  'terrain_change.c',
  'world.c',
)
