app_sources += files('signature.c')
signature_export = files('signature_export.c')

if not has_tools
  subdir_done()
endif

app_sources += files(
  'match/book.c',
  'match/entry.c',
  'match/opening.c',
  'match/referee.c',
  'match/report.c',
  'match/results.c',
  'match/runner.c',
  'match/schedule.c',
  'match/sprt_text.c',
  'match/stats.c',
  'match/tally.c',
  'match/terms.c',
  'suite/puzzles.c',
  'suite/report.c',
  'suite/results.c',
  'suite/run.c',
)
if cjson.found()
  app_sources += files('match/report_json.c', 'suite/report_json.c')
endif
