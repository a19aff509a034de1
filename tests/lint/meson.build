# Checks of the source itself.
test('layers', find_program('python3'), args: [files('layers.py'), meson.project_source_root() / 'src'],
  suite: 'manual')
