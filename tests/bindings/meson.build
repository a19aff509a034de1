# What the packages' suites compare with.
executable('door', 'door.c', c_args: exact_float_args, dependencies: creatureai_static_dep)
executable('factory', 'factory.c', dependencies: sandbox_scenes_dep)
