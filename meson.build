project('creatureai', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized', 'default_library=both'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments('-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla', '-Wundef'),
  language: 'c',
)

# Bit-exact results need these: fused or reordered arithmetic rounds differently.
exact_float_args = cc.get_supported_arguments('-fno-fast-math', '-ffp-contract=off', '-fno-math-errno',
  '-fno-tree-vectorize', '-fno-tree-slp-vectorize', '-fno-lto')
if cc.get_argument_syntax() == 'msvc'
  exact_float_args = cc.get_supported_arguments('/fp:precise', '/clang:-ffp-contract=off')
elif host_machine.cpu_family() == 'x86'
  exact_float_args += cc.get_supported_arguments('-msse2', '-mfpmath=sse')
endif

public_include = include_directories('include')
libm = cc.find_library('m', required: false)

subdir('src')

if not meson.is_subproject()
  subdir('bindings/single-file')
  if not get_option('examples').disabled() or not get_option('tests').disabled()
    subdir('examples')
  endif
  if not get_option('godot').disabled()
    subdir('bindings/godot')
  endif
  if not get_option('tests').disabled()
    subdir('tests')
  endif
endif
