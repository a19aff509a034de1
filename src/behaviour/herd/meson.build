core_sources += files(
  'centre.c',
  'fetch.c',
  'herd.c',
  'member.c',
  'pattern.c',
  'precedence.c',
  'seating.c',
  'settling.c',
  'trail.c',
  'wayfinding.c',
)
