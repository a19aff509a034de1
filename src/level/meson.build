core_sources += files(
  'effect.c',
  'volume.c',
  'zones.c',
)
