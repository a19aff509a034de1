if not add_languages('cpp', native: false, required: false)
  subdir_done()
endif
cpp = meson.get_compiler('cpp')
recast = [dependency('threads')]
foreach name : ['DetourCrowd', 'Detour', 'Recast']
  recast += cpp.find_library(name, has_headers: 'recastnavigation/' + name + (name == 'Detour' ? 'NavMesh.h' : '.h'),
    required: false, disabler: true)
endforeach

embree_major = cc.has_header('embree4/rtcore.h') ? '4' : '3'
embree = cc.find_library('embree' + embree_major, has_headers: f'embree@embree_major@/rtcore.h',
  required: false, disabler: true)

benchmark('detour',
  executable('creatureai-bench',
    'building.c',
    'host.c',
    'main.c',
    'measure.c',
    'navmesh.cpp',
    'our_router.c',
    'our_crowd.c',
    'peer_crowd.cpp',
    'peer_router.cpp',
    'pool.c',
    'quality.c',
    'table.c',
    'timing.c',
    'trips.c',
    'workload.c',
    c_args: ['-D_POSIX_C_SOURCE=200809L', '-DEMBREE_MAJOR=' + embree_major],
    dependencies: [sandbox_scenes_dep, recast, embree],
  ),
  timeout: 600,
  verbose: true,
)
