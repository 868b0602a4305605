app_sources += files(
  'host/flags.c',
  'host/halt.c',
  'host/json.c',
  'host/problem.c',
  'host/process.c',
  'host/progress.c',
  'host/remote.c',
  'host/spec.c',
  'host/textfile.c',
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
