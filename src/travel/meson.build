core_sources += files(
  'dodge.c',
  'link.c',
  'resting.c',
  'steering.c',
  'travel.c',
  'way.c',
)
