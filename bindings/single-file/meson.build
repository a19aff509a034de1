single_file = custom_target('creatureai.c',
  input: core_sources,
  output: ['creatureai.c', 'creatureai.h'],
  depfile: 'creatureai.d',
  depend_files: files('../tools/c_names.py'),
  command: [find_program('../tools/single_file.py'), '--version', meson.project_version(), '--stb-dir', stb_dir,
    '--output', '@OUTDIR@', '@INPUT@'],
)
alias_target('single-file', single_file)
