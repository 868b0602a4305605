app_sources += files(
  'args.c',
  'diagram.c',
  'number.c',
  'text.c',
  'ugi.c',
)
