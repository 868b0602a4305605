if not sqlite.found()
  subdir_done()
endif

library_texts = configuration_data()
foreach name, file : {'LIBRARY_SCHEMA': 'schema.sql', 'LIBRARY_STYLE': 'report.css'}
  library_texts.set_quoted(name, import('fs').read(file).replace('\n', '\\n'))
endforeach
configure_file(output: 'texts.h', configuration: library_texts)

app_sources += files(
  'canonical.c',
  'day.c',
  'explore.c',
  'explore_json.c',
  'find.c',
  'identity.c',
  'import.c',
  'insights.c',
  'library.c',
  'players.c',
  'repertoire.c',
  'report.c',
  'report_html.c',
  'report_text.c',
  'reviews.c',
  'selection.c',
  'sql.c',
)
app_dependencies += sqlite
app_arguments += '-DHAVE_SQLITE'
