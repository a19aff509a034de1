core_sources += files(
  'dodge.c',
  'link.c',
  'travel.c',
  'way.c',
)
