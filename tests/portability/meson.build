replay = executable('replay', 'replay.c', tour_sources, test_level_sources,
  c_args: exact_float_args,
  include_directories: test_support_include,
  dependencies: sandbox_scenes_dep,
)
