core_sources += files(
  'alarm.c',
  'flee.c',
  'pursuit.c',
  'reaction.c',
)
