project('host', 'c')
libm = meson.get_compiler('c').find_library('m', required: false)
executable('hello', 'hello.c', dependencies: [dependency('creatureai', version: '>=1.0'), libm])
