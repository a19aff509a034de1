cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
subdir('support')
subdir('portability') # cross builds have no cmocka
if not cmocka.found()
  subdir_done()
endif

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
subdir('snapshot')
subdir('follower')
