route_sources = files(
  'routes/analyst_job.c',
  'routes/convert.c',
  'routes/explain.c',
  'routes/fields.c',
  'routes/game.c',
  'routes/openings.c',
  'routes/response.c',
  'routes/review.c',
  'routes/routes.c',
  'routes/search.c',
  'routes/search_request.c',
  'routes/trial.c',
  'routes/upload.c',
)

if is_wasm
  app_sources += route_sources + files('../os/wasm_libc.c')
  app_arguments += '-includeos/wasm_libc.h'
elif microhttpd.found() and cjson.found()
  subdir('page')
  app_sources += custom_target(
    'assets',
    input: page_files + files('puzzles.tsv'),
    output: 'assets.c',
    command: [embed, 'PAGE_ASSETS', 'web/page', '@INPUT@'],
    capture: true,
  )
  app_sources += route_sources + files(
    'browser.c',
    'server/engines.c',
    'server/gate.c',
    'server/reply.c',
    'server/server.c',
    'server/stream.c',
    'server/ugi_search.c',
  )
  if sqlite.found()
    app_sources += files('routes/library.c')
  endif
  app_dependencies += microhttpd
  app_arguments += '-DHAVE_GUI'
endif
