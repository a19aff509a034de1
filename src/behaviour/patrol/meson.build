core_sources += files(
  'patrol.c',
)
