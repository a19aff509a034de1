core_sources += files(
  'actor.c',
  'call.c',
  'census.c',
  'control.c',
  'creature.c',
  'debug.c',
  'desc.c',
  'herd.c',
  'pose.c',
  'species.c',
  'version.c',
  'world.c',
)
