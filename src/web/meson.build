if microhttpd.found() and cjson.found()
  subdir('page')
  app_sources += custom_target(
    'assets',
    input: page_files + files('puzzles.tsv'),
    output: 'assets.c',
    command: [embed, 'PAGE_ASSETS', 'web/page', '@INPUT@'],
    capture: true,
  )
  app_sources += files(
    'browser.c',
    'server/engines.c',
    'server/fields.c',
    'server/gate.c',
    'server/reply.c',
    'server/route_convert.c',
    'server/route_game.c',
    'server/route_openings.c',
    'server/route_review.c',
    'server/route_search.c',
    'server/search_request.c',
    'server/server.c',
  )
  app_dependencies += microhttpd
  app_arguments += '-DHAVE_GUI'
endif
