app_sources += files(
  'record.c',
  'replace.c',
  'tags.c',
)
