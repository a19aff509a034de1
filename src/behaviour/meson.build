core_sources += files(
  'centre.c',
  'displace.c',
  'dodge.c',
  'errand.c',
  'events.c',
  'fetch.c',
  'herd.c',
  'member.c',
  'pattern.c',
  'trail.c',
  'wayfinding.c',
)
