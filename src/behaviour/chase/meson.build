core_sources += files(
  'chase.c',
)
