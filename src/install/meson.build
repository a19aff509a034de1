install_subdir(meson.project_source_root() / 'include/creatureai', install_dir: get_option('includedir'))

libm_args = libm.found() ? ['-lm'] : []
import('pkgconfig').generate(
  name: 'creatureai',
  description: 'Believable creature movement without a navmesh',
  libraries: ['-L${libdir}', '-lcreatureai', want_shared ? [] : libm_args],
  libraries_private: libm_args,
)

# The CMake package finds the prefix from its own place, so an installation can be moved.
cmake_dir = get_option('libdir') / 'cmake/creatureai'
prefix_from_cmake_dir = '${CMAKE_CURRENT_LIST_DIR}'
foreach folder : cmake_dir.split('/')
  prefix_from_cmake_dir += '/..'
endforeach
cmake_values = {
  'VERSION': meson.project_version(),
  'PREFIX': fs.is_absolute(cmake_dir) ? get_option('prefix') : prefix_from_cmake_dir,
  'INCLUDEDIR': get_option('includedir'),
  'BINDIR': get_option('bindir'),
  'STATIC': want_static ? fs.name(creatureai_static.full_path()) : '',
  'SHARED': want_shared ? fs.name(creatureai_shared.full_path()) : '',
  'LIBM': libm.found() ? 'm' : '',
}
foreach name : ['creatureai-config.cmake', 'creatureai-config-version.cmake']
  configure_file(input: name + '.in', output: name, format: 'cmake@', configuration: cmake_values,
    install_dir: cmake_dir)
endforeach
