core_sources += files(
  'centre.c',
  'fetch.c',
  'herd.c',
  'member.c',
  'pattern.c',
  'places.c',
  'seating.c',
  'tracking.c',
  'trail.c',
)
