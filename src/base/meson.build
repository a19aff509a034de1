core_sources += files(
  'array.c',
  'exact_float.c',
  'fence.c',
  'pool.c',
  'trig.c',
)
