# The opening book is the table itself.
openings_text = configuration_data()
openings_text.set_quoted('OPENINGS_TEXT', import('fs').read('openings.tsv').replace('\n', '\\n'))
configure_file(output: 'openings_text.h', configuration: openings_text)

if has_records
  app_sources += files('first_moves.c', 'table.c', 'table_write.c')
endif
