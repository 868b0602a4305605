app_sources += files('cells.c', 'diagram.c', 'local.c')

if has_records
  app_sources += files('ugi_line.c')
endif

if not has_tools
  subdir_done()
endif

app_sources += files(
  'process.c',
  'remote.c',
  'roster.c',
  'spec.c',
)
