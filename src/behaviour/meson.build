core_sources += files(
  'displace.c',
  'events.c',
  'facing.c',
  'flock.c',
  'grazing.c',
  'influence.c',
  'target.c',
  'visits.c',
)

foreach behaviour : ['chase', 'directed', 'follower', 'herd', 'patrol', 'reaction', 'roam', 'walker']
  subdir(behaviour)
endforeach
