app_sources += files(
  'commands.c',
  'go.c',
  'go_params.c',
  'inbox.c',
  'lines.c',
  'options.c',
  'perft.c',
  'position.c',
  'query.c',
  'session.c',
  'ugi.c',
)
