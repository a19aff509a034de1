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
test('godot-editor', harness, args: ['editor', godot, godot_library], suite: 'godot', timeout: 300)
if find_program('zip', required: false).found()
  test('godot-zip', harness, args: ['zip', godot, godot_zip, 'cases'], suite: 'godot', timeout: 300, priority: 1)
endif

run_target('bench-godot', command: [harness, 'bench', godot, godot_library, 'bench/cost.gd'])
