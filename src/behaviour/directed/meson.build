core_sources += files(
  'directed.c',
)
