found_godot = run_command('tools/find-godot', check: false)
if found_godot.returncode() != 0
  reason = found_godot.stderr().strip() != '' ? found_godot.stderr().strip() : 'no Godot 4.4 or later was found'
  advice = reason + '. Set GODOT, or run bindings/godot/install-godot.'
  assert(not get_option('godot').enabled(), 'The Godot add-on cannot be built: ' + advice)
  message('Skipping the Godot add-on: ' + advice)
  subdir_done()
endif
godot = found_godot.stdout().strip()

godot_interface = custom_target('gdextension_interface.h',
  output: 'gdextension_interface.h',
  command: [find_program('tools/dump-interface'), godot, '@OUTDIR@'],
)

godot_sources = [
  godot_interface,
  files(
    'src/classes/actor.c',
    'src/classes/common.c',
    'src/classes/creature.c',
    'src/classes/creature_class.c',
    'src/classes/creature_navigation.c',
    'src/classes/creature_senses.c',
    'src/classes/crowd.c',
    'src/classes/debug_lines.c',
    'src/classes/enums.c',
    'src/classes/herd.c',
    'src/classes/instances.c',
    'src/classes/modifier.c',
    'src/classes/orders.c',
    'src/classes/path.c',
    'src/classes/path_graph.c',
    'src/classes/path_link.c',
    'src/classes/presence.c',
    'src/classes/remote.c',
    'src/classes/route_link.c',
    'src/classes/spaces.c',
    'src/classes/species.c',
    'src/classes/swarm.c',
    'src/classes/waypoints.c',
    'src/classes/world.c',
    'src/classes/world_routes.c',
    'src/classes/zone.c',
    'src/entry.c',
    'src/glue/class.c',
    'src/glue/engine.c',
    'src/glue/help.c',
    'src/glue/method.c',
    'src/glue/property.c',
    'src/glue/rows.c',
    'src/glue/space.c',
    'src/glue/value.c',
    'src/simulation/cells.c',
    'src/simulation/crossings.c',
    'src/simulation/level.c',
    'src/simulation/movers.c',
    'src/simulation/proxies.c',
    'src/simulation/rays.c',
    'src/simulation/saving.c',
    'src/simulation/shapes.c',
    'src/simulation/signals.c',
    'src/simulation/simulation.c',
    'src/simulation/surfaces.c',
    'src/simulation/tick.c',
    'src/simulation/tree.c',
  ),
]
godot_name = 'creatureai.@0@.@1@'.format(host_machine.system(), host_machine.cpu_family())
# The engine's header is not ours to keep free of warnings.
godot_args = exact_float_args + ['-isystem', meson.current_build_dir()]
godot_options = {
  'include_directories': include_directories('src'),
  'implicit_include_directories': false,
  'dependencies': [creatureai_static_dep, stb_header],
  'gnu_symbol_visibility': 'hidden',
  'name_prefix': 'lib',
}
godot_library = shared_library(godot_name, godot_sources, c_args: godot_args, kwargs: godot_options)
alias_target('godot-addon', godot_library)

zip_sources = [single_file[0], '-isystem', meson.current_build_dir(), '-isystem', stb_dir,
  '-I', meson.current_source_dir() / 'src', '-I', meson.project_source_root() / 'include', godot_sources]
package = find_program('tools/package')
custom_target('godot-zip',
  output: 'creatureai-godot-@0@.zip'.format(meson.project_version()),
  command: [package, '@OUTPUT@', zip_sources],
  console: true,
  build_always_stale: true,
  build_by_default: false,
)
# For the tests. The library stands for the headers that it includes.
godot_zip = custom_target('draft.zip',
  output: 'draft.zip',
  command: [package, '--draft', '@OUTPUT@', zip_sources],
  depends: godot_library,
  depend_files: files('addon/creatureai.gdextension', 'addon/plugin.cfg', 'addon/editor/gizmos.gd',
    'addon/editor/outlines.gd', 'addon/editor/overlay.gd', 'addon/editor/plugin.gd'),
)

if not get_option('tests').disabled() and not meson.is_cross_build()
  subdir('tests')
endif
