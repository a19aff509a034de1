core_sources += files(
  'format.c',
  'read.c',
  'restore.c',
  'revive.c',
  'revive_objects.c',
  'schema.c',
  'sections.c',
  'write.c',
)
