app_sources += files('args.c', 'number.c', 'text.c')
