foreach name, suite : {'scenes': 'scenarios', 'tile_rays': 'sandbox', 'edits': 'sandbox'}
  program = executable(name, name + '.c', dependencies: [test_support_dep, sandbox_scenes_dep])
  test('sandbox ' + name, program, suite: suite, timeout: 300)
endforeach

foreach group : ['Options', 'Files'] + (sandbox_reads_meshes ? ['Meshes'] : [])
  test('sandbox ' + group.to_lower(), find_program('python3'),
    args: [files('command_line.py'), group],
    env: {
      'SANDBOX': sandbox.full_path(),
      'LSAN_OPTIONS': 'suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.suppr'),
    },
    depends: sandbox,
    suite: 'sandbox',
    timeout: 300,
  )
endforeach

xvfb_run = find_program('xvfb-run', required: false)
if sandbox_has_window and sandbox_reads_meshes and xvfb_run.found() and find_program('xdotool', required: false).found()
  test('sandbox window', xvfb_run,
    args: ['--auto-servernum', '--server-args=-noreset -screen 0 1280x720x24', 'python3', '-B', files('window.py')],
    env: {'SANDBOX': sandbox.full_path(), 'ASAN_OPTIONS': 'detect_leaks=0'}, # X11 and the fonts leak.
    depends: sandbox,
    suite: 'slow',
    timeout: 300,
  )
endif

# Each example checks its own outcome.
foreach name, program : small_examples
  test('example ' + name, program, suite: 'examples', timeout: 300)
endforeach
