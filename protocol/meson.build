app_sources += files(
  'commands.c',
  'go.c',
  'inbox.c',
  'lines.c',
  'options.c',
  'order.c',
  'perft.c',
  'position.c',
  'query.c',
  'session.c',
  'ugi.c',
)
