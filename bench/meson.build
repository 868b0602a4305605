app_sources += files('host/problem.c', 'host/textfile.c', 'signature.c')
if not has_tools
  subdir_done()
endif

app_sources += files(
  'host/flags.c',
  'host/halt.c',
  'host/json.c',
  'host/logbook.c',
  'host/process.c',
  'host/progress.c',
  'host/remote.c',
  'host/roster.c',
  'host/spec.c',
  'host/textfile_read.c',
  'match/book.c',
  'match/entry.c',
  'match/ledger.c',
  'match/match.c',
  'match/opening.c',
  'match/options.c',
  'match/referee.c',
  'match/report.c',
  'match/report_json.c',
  'match/runner.c',
  'match/schedule.c',
  'match/sprt_text.c',
  'match/stats.c',
  'match/tally.c',
  'match/terms.c',
  'suite/puzzles.c',
  'suite/report.c',
  'suite/report_json.c',
  'suite/results.c',
  'suite/suite.c',
)

if cjson.found()
  app_dependencies += cjson
  app_arguments += '-DHAVE_CJSON'
endif
