core_sources += files(
  'columns.c',
  'creatures.c',
  'debug.c',
  'objects.c',
  'passes.c',
  'report.c',
  'step.c',
  'terrain_change.c',
  'targets.c',
  'world.c',
)
