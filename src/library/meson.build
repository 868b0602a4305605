if not sqlite.found()
  subdir_done()
endif

library_texts = configuration_data()
library_texts.set_quoted('LIBRARY_SCHEMA', import('fs').read('schema.sql').replace('\n', '\\n'))
configure_file(output: 'texts.h', configuration: library_texts)

app_sources += files(
  'canonical.c',
  'day.c',
  'explore.c',
  'explore_json.c',
  'find.c',
  'identity.c',
  'import.c',
  'library.c',
  'players.c',
  'sql.c',
)
app_dependencies += sqlite
app_arguments += '-DHAVE_SQLITE'
