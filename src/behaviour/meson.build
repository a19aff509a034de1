core_sources += files(
  'displace.c',
  'events.c',
  'influence.c',
  'target.c',
  'visits.c',
)

foreach behaviour : ['chase', 'directed', 'follower', 'herd', 'walker']
  subdir(behaviour)
endforeach
