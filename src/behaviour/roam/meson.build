core_sources += files(
  'roam.c',
)
