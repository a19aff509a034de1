cairo = dependency('cairo', required: get_option('examples'), include_type: 'system')
if not cairo.found()
  subdir_done()
endif

sandbox_sources = files(
  'draw/backdrop.c',
  'draw/figures.c',
  'draw/film.c',
  'draw/fixtures.c',
  'draw/frame.c',
  'draw/legend.c',
  'draw/pen.c',
  'draw/picture.c',
  'draw/senses.c',
  'files/map_file.c',
  'files/point_file.c',
  'files/text_file.c',
  'main.c',
  'options.c',
  'recording.c',
)
sandbox_dependencies = [sandbox_scenes_dep, cairo]
sandbox_args = ['-D_POSIX_C_SOURCE=200809L']

sdl = dependency('sdl2', required: false, include_type: 'system')
sandbox_has_window = sdl.found()
sandbox_dependencies += sdl
sandbox_sources += sdl.found() ? files('window.c') : files('no_window.c')

assimp = dependency('assimp', required: false, include_type: 'system')
foreach major : ['4', '3']
  if assimp.found() and not sandbox_reads_meshes
    embree = cc.find_library('embree' + major, has_headers: f'embree@major@/rtcore.h', required: false)
    if embree.found()
      sandbox_reads_meshes = true
      sandbox_dependencies += [assimp, embree]
      sandbox_args += '-DEMBREE_MAJOR=' + major
    endif
  endif
endforeach
sandbox_sources += sandbox_reads_meshes ? files('files/fbx_axes.c', 'files/mesh.c', 'files/obj_text.c') : files('files/no_mesh.c')

sandbox = executable('creatureai-sandbox', sandbox_sources,
  c_args: sandbox_args,
  dependencies: sandbox_dependencies,
  install: true,
)
