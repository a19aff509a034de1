if get_option('stb_dir') == ''
  stb_header = dependency('stb', include_type: 'system').partial_dependency(compile_args: true, includes: true)
else
  stb_header = declare_dependency(
    include_directories: include_directories(get_option('stb_dir'), is_system: true))
endif

core_sources = []
foreach layer : ['base', 'level', 'body', 'behaviour', 'world', 'api']
  subdir(layer)
endforeach

core_include = [public_include, include_directories('.')]
core_args = exact_float_args + cc.get_supported_arguments('-Wconversion', '-Wdouble-promotion')
if not get_option('simd')
  core_args += '-DCAI_NO_SIMD'
endif

# For hosts and tests that embed the core: nothing in it is exported.
creatureai_embedded = static_library('creatureai-embedded', core_sources,
  include_directories: core_include,
  c_args: core_args,
  dependencies: [stb_header, libm],
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
creatureai_static_dep = declare_dependency(
  link_with: creatureai_embedded, include_directories: public_include, dependencies: libm)
creatureai_dep = creatureai_static_dep
