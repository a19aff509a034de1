core_sources += files(
  'array.c',
  'fence.c',
  'pool.c',
  'trig.c',
)
