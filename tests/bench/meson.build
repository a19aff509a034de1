if not add_languages('cpp', native: false, required: false)
  subdir_done()
endif
cpp = meson.get_compiler('cpp')
recast = [dependency('threads')]
foreach name : ['DetourCrowd', 'Detour', 'Recast']
  recast += cpp.find_library(name, has_headers: 'recastnavigation/' + name + (name == 'Detour' ? 'NavMesh.h' : '.h'),
    required: false, disabler: true)
endforeach

benchmark('detour-crowd',
  executable('creatureai-bench', 'main.c', 'measure.c', 'ours.c', 'peer.cpp', 'pool.c', 'workload.c',
    c_args: '-D_POSIX_C_SOURCE=200809L',
    dependencies: [sandbox_scenes_dep, recast],
  ),
  timeout: 600,
  verbose: true,
)
