fs = import('fs')

if get_option('stb_dir') == ''
  stb = dependency('stb', include_type: 'system', required: false)
  assert(stb.found(), 'stb_ds.h is missing: install libstb-dev, or name its folder with -Dstb_dir')
  stb_header = stb.partial_dependency(compile_args: true, includes: true)
  stb_dir = stb.get_variable(pkgconfig: 'includedir', default_value: '/usr/include/stb')
else
  # include_directories() would refuse a folder of the project that embeds this one.
  stb_dir = meson.global_source_root() / get_option('stb_dir')
  assert(fs.is_file(stb_dir / 'stb_ds.h'), 'stb_dir: there is no stb_ds.h in ' + stb_dir)
  stb_header = declare_dependency(compile_args: '-I' + stb_dir).as_system()
endif

core_sources = []
foreach layer : ['base', 'level', 'rays', 'body', 'route', 'crowd', 'travel', 'perception', 'behaviour', 'world']
  subdir(layer)
endforeach
# Only the two top layers define exports, so the shared library reuses the objects of the others.
inner_sources = core_sources
core_sources = []
subdir('api')
subdir('snapshot')
exporting_sources = core_sources
core_sources = inner_sources + exporting_sources

core_include = [public_include, include_directories('.')]
core_args = exact_float_args + '-DCAI_HAS_EXACT_FLOAT_ARGS'
core_args += cc.get_supported_arguments('-Wconversion', '-Wdouble-promotion')
# For cai_prefetch_to_write(). A processor without the instruction passes over it.
core_args += cc.get_supported_arguments('-mprfchw')
if cc.get_id() == 'gcc' and get_option('optimization') in ['2', '3']
  # As clang does unasked. More than twice only makes the library bigger.
  core_args += ['-funroll-loops', '--param=max-unroll-times=2']
endif
if not get_option('simd')
  core_args += '-DCAI_NO_SIMD'
endif
core_settings = {
  'include_directories': core_include,
  'dependencies': [stb_header, libm],
  'gnu_symbol_visibility': 'hidden',
  # Private names are unique only within their file.
  'override_options': ['unity=off'],
}

want_static = get_option('default_library') != 'shared'
want_shared = get_option('default_library') != 'static'

# Its objects export nothing, so a plug-in that embeds them cannot clash with another copy.
creatureai_static = static_library('creatureai', core_sources,
  c_args: core_args,
  pic: true,
  build_by_default: want_static,
  install: want_static and not meson.is_subproject(),
  kwargs: core_settings,
)
creatureai_static_dep = declare_dependency(
  link_with: creatureai_static, include_directories: public_include, dependencies: libm)
creatureai_dep = creatureai_static_dep

if want_shared
  version_script = meson.current_source_dir() / 'install/creatureai.map'
  version_script_args = []
  if host_machine.system() not in ['windows', 'cygwin', 'darwin']
    version_script_args += '-Wl,--version-script=' + version_script
  endif
  creatureai_shared = shared_library('creatureai', exporting_sources,
    objects: creatureai_static.extract_objects(inner_sources),
    c_args: [core_args, '-DCAI_BUILDING_SHARED'],
    link_args: version_script_args,
    link_depends: version_script,
    version: meson.project_version(),
    install: true,
    kwargs: core_settings,
  )
  creatureai_dep = declare_dependency(link_with: creatureai_shared, include_directories: public_include)
endif

meson.override_dependency('creatureai', creatureai_dep)

if not meson.is_subproject()
  subdir('install')
endif
