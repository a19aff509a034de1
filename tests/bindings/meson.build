# What the packages' suites compare with.
executable('door', 'door.c', c_args: exact_float_args, dependencies: creatureai_static_dep)
executable('factory', 'factory.c', dependencies: sandbox_scenes_dep)

# So that the compilers' warnings and clang-tidy reach the WebAssembly glue.
static_library('web-glue', '../../bindings/web/src/host.c', '../../bindings/web/playground/scene.c',
  dependencies: sandbox_scenes_dep)
