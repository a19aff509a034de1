# A sanitized library cannot be loaded into a plain Python.
if want_shared and get_option('b_sanitize') == 'none' and not meson.is_cross_build()
  test('ctypes', find_program('python3'),
    args: [files('test_ctypes.py', '../../examples/python/walker.py'), creatureai_shared],
    suite: 'examples',
  )
endif

# Never built by default: these give tools such as clang-tidy the flags. tests/run abi uses the files.
executable('old-host', 'old_host.c', 'promises.c', dependencies: creatureai_static_dep, build_by_default: false)
