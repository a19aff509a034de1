core_sources += files(
  'dodge.c',
  'travel.c',
  'way.c',
)
