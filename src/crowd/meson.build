core_sources += files(
  'avoidance.c',
  'crowd.c',
  'grid.c',
  'listing.c',
  'search.c',
)
