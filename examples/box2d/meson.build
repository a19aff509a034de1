# Box2D 3 has another API.
box2d = dependency('box2d', version: ['>=2.4', '<3'], required: false, include_type: 'system')
if box2d.found() and add_languages('cpp', native: false, required: false)
  small_examples += {'box2d': executable('door', 'door.cpp', dependencies: [creatureai_static_dep, box2d])}
endif
