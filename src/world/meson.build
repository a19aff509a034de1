core_sources += files(
  'columns.c',
  'creatures.c',
  'passes.c',
  'report.c',
  'step.c',
  'world.c',
)
