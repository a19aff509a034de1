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

# Each example checks its own outcome.
foreach name, program : small_examples
  test('example ' + name, program, suite: 'examples', timeout: 300)
endforeach
