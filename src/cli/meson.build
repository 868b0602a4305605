app_sources += files(
  'args.c',
  'convert.c',
  'diagram.c',
  'inputs.c',
  'number.c',
  'play.c',
  'play/choices.c',
  'play/entry.c',
  'play/prompt.c',
  'play/requests.c',
  'play/table.c',
  'play/thought.c',
  'puzzles.c',
  'review.c',
  'study.c',
  'text.c',
  'ugi.c',
)

if libedit.found()
  app_dependencies += libedit
  app_arguments += '-DHAVE_LIBEDIT'
endif
