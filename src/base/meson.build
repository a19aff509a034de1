core_sources += files(
  'array.c',
  'pool.c',
  'trig.c',
)
