core_sources += files(
  'follower.c',
  'plan.c',
  'survey.c',
)
