harness = find_program('harness.py')

foreach name, arguments : {
  'godot-physics': ['cases'],
  'godot-jolt': ['cases', '--jolt'],
  'godot-physics-threaded': ['cases', '--threaded'],
  'godot-jolt-threaded': ['cases', '--jolt', '--threaded'],
  'godot-demo': ['demo_cases'],
  'godot-demo-jolt': ['demo_cases', '--jolt'],
}
  test(name, harness, args: ['play', godot, godot_library, arguments], suite: 'godot', timeout: 300)
endforeach
test('godot-drawn', harness, args: ['drawn', godot, godot_library, 'drawn_cases'], suite: 'godot', timeout: 300)
test('godot-editor', harness, args: ['editor', godot, godot_library], suite: 'godot', timeout: 300)
if find_program('zip', required: false).found()
  test('godot-zip', harness, args: ['zip', godot, godot_zip, 'cases'], suite: 'godot', timeout: 300, priority: 1)
endif

asan = run_command(meson.get_compiler('c').cmd_array(), '-print-file-name=libasan.so', check: false).stdout().strip()
if meson.get_compiler('c').get_id() == 'gcc' and asan.startswith('/') and get_option('b_sanitize') == 'none'
  sanitize = ['-fsanitize=address,undefined', '-fno-sanitize-recover=all']
  sanitized = shared_library(godot_name, godot_sources, c_args: godot_args + sanitize, link_args: sanitize,
    override_options: ['optimization=0'], kwargs: godot_options)
  no_deep_bind = shared_module('no_deep_bind', 'no_deep_bind.c', c_args: '-D_GNU_SOURCE', dependencies: dependency('dl'))
  test('godot-sanitized', harness, suite: 'godot', timeout: 300, depends: no_deep_bind,
    args: ['play', godot, sanitized, 'cases', '--preload', no_deep_bind.full_path() + ':' + asan])
endif

run_target('bench-godot', command: [harness, 'bench', godot, godot_library, 'bench/cost.gd'])
