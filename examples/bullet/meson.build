bullet = dependency('bullet', required: false, include_type: 'system')
if bullet.found() and add_languages('cpp', native: false, required: false)
  small_examples += {'bullet': executable('farm', 'farm.cpp', 'casts.cpp', 'physics.cpp',
    dependencies: [creatureai_static_dep, bullet])}
endif
