surgery_dep = declare_dependency(
  sources: 'surgery.c',
  include_directories: include_directories('../../src'),
  dependencies: test_support_dep,
)

test('new_process', find_program('python3'), args: [files('new_process.py'), replay], suite: 'scenarios', timeout: 120)
test('rollback', executable('rollback', 'rollback.c', dependencies: test_support_dep),
  suite: ['robustness', 'snapshots'], timeout: 120)
test('refusals', executable('refusals', 'refusals.c', dependencies: surgery_dep),
  suite: ['robustness', 'snapshots', 'slow'], timeout: 300)
test('version_1', executable('version-1', 'version_1.c', dependencies: surgery_dep),
  args: files('version_1.snapshot'), suite: ['robustness', 'snapshots'])

if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  fuzzer = declare_dependency(link_args: '-fsanitize=fuzzer')
  executable('fuzz-snapshots', 'fuzz_snapshots.c', dependencies: [fuzzer, surgery_dep])
  executable('fuzz-calls', '../robustness/fuzz_calls.c', game_sources,
    include_directories: test_support_include, dependencies: [fuzzer, creatureai_static_dep])
endif
