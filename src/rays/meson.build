core_sources += files('rays.c')
