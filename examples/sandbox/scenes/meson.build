# Levels and scenes, shared with the tests and benchmarks. They draw nothing and open no file.
sandbox_scenes = static_library('sandbox-scenes',
  files(
    'crowds.c',
    'edits.c',
    'factory.c',
    'guards.c',
    'horde.c',
    'level.c',
    'level_scene.c',
    'orders.c',
    'pasture.c',
    'placing.c',
    'route.c',
    'scene.c',
    'support.c',
    'tiles.c',
    'valley.c',
    'valley_map.c',
  ),
  c_args: exact_float_args,
  include_directories: public_include,
  dependencies: libm,
)
sandbox_scenes_dep = declare_dependency(
  link_with: sandbox_scenes,
  include_directories: include_directories('..'),
  dependencies: creatureai_static_dep,
)
