core_sources += files(
  'dodge.c',
  'link.c',
  'steering.c',
  'travel.c',
  'way.c',
)
