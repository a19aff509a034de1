subdir('sandbox/scenes')

# For the tests. The disabler drops those of a sandbox that is not built.
sandbox = disabler()
sandbox_has_window = false
sandbox_reads_meshes = false
small_examples = {}

if get_option('examples').disabled()
  subdir_done()
endif

subdir('sandbox')
subdir('box2d')
subdir('bullet')

small_examples += {'hello': executable('hello', 'hello.c', dependencies: [creatureai_static_dep, libm])}

# The thread sanitizer cannot see into OpenMP's runtime.
openmp = dependency('openmp', language: 'c', required: false)
if openmp.found() and get_option('b_sanitize') != 'thread'
  small_examples += {'threads': executable('threads', 'threads.c', dependencies: [creatureai_static_dep, openmp])}
endif
