app_sources += files('memory.c', 'message.c', 'number.c')

if not has_records
  subdir_done()
endif

app_sources += files(
  'append_file.c',
  'buffer.c',
  'columns.c',
  'input.c',
  'interrupt.c',
  'json.c',
  'progress.c',
  'textfile.c',
  'textfile_read.c',
)

if has_tools
  app_sources += files('folders.c', 'replace.c')
endif

if cjson.found()
  app_dependencies += cjson
  app_arguments += '-DHAVE_CJSON'
endif
