core_sources += files(
  'avoidance.c',
  'grid.c',
  'listing.c',
  'search.c',
)
