subdir('sandbox/scenes')

# A disabler stands for each program that is not built, and so drops its tests.
sandbox = disabler()
sandbox_reads_meshes = false

if not get_option('examples').disabled()
  subdir('sandbox')
endif
