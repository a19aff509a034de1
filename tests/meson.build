cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if not cmocka.found()
  subdir_done()
endif

subdir('support')

# One folder for each group of tests.
subdir('abi')
subdir('docs')
subdir('sandbox')
subdir('scenarios')
subdir('threads')
subdir('api')
subdir('robustness')
subdir('bench')
subdir('walker')
