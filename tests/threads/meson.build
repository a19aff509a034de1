test('threads',
  executable('test-threads', 'test_threads.c', dependencies: [test_support_dep, dependency('threads')]),
  suite: ['threads', 'slow'],
  timeout: 600,
)
