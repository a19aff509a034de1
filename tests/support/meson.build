# The level alone needs neither cmocka nor the library.
test_level_sources = files('level.c', 'solid.c')
tour_sources = files('tour.c', 'tour_cast.c', 'tour_guests.c', 'tour_script.c')
test_support_include = include_directories('.')

if not cmocka.found()
  subdir_done()
endif

# Its rays are much of what tests spend their time on, and it is not what the sanitizers are to check.
test_level = static_library('test-level', test_level_sources,
  include_directories: public_include,
  c_args: exact_float_args + (get_option('b_sanitize') == 'none' ? [] : ['-fno-sanitize=all', '-O2']),
)
test_support = static_library('test-support', tour_sources,
  'picture.c', 'rig.c', 'rig_measure.c', 'trials.c',
  include_directories: public_include,
  c_args: exact_float_args,
  dependencies: [cmocka, libm],
  link_with: test_level,
)
test_support_dep = declare_dependency(
  link_with: [test_support, test_level],
  include_directories: test_support_include,
  dependencies: [cmocka, libm, creatureai_static_dep],
)

test('solids', executable('test-solids', 'test_solids.c', dependencies: test_support_dep), suite: 'scenarios')
