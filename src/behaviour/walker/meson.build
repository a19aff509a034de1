core_sources += files(
  'centering.c',
  'fan.c',
  'lookout.c',
  'machine.c',
  'stride.c',
  'walker.c',
)
