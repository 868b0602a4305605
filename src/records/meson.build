app_sources += files(
  'abstract_play.c',
  'archive.c',
  'caveats.c',
  'cursor.c',
  'date.c',
  'detect.c',
  'draft.c',
  'json_read.c',
  'json_write.c',
  'list_split.c',
  'list_words.c',
  'read.c',
  'reading.c',
  'record.c',
  'replay.c',
  'setup.c',
  'sgf_layout.c',
  'sgf_names.c',
  'sgf_play.c',
  'sgf_read.c',
  'sgf_scan.c',
  'sgf_step.c',
  'sgf_turn.c',
  'sgf_write.c',
  'table_record.c',
  'tags.c',
  'write.c',
  'zen_cells.c',
  'zen_read.c',
  'zen_scan.c',
  'zen_tags.c',
  'zen_write.c',
)

if libarchive.found()
  app_dependencies += libarchive
  app_arguments += '-DHAVE_LIBARCHIVE'
endif
