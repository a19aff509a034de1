follower_course = static_library('follower-course', 'course.c', dependencies: test_support_dep)

foreach topic : ['following', 'gates', 'graphs', 'routes']
  test(topic,
    executable('test-' + topic, 'test_' + topic + '.c', link_with: follower_course, dependencies: test_support_dep),
    suite: 'scenarios',
    timeout: 300,
  )
endforeach
