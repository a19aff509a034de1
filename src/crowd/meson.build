core_sources += files(
  'anticipation.c',
  'avoidance.c',
  'company.c',
  'crowd.c',
  'gathering.c',
  'grid.c',
  'listing.c',
  'priority.c',
  'search.c',
)
