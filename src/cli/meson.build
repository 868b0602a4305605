app_sources += files(
  'args.c',
  'convert.c',
  'diagram.c',
  'inputs.c',
  'number.c',
  'play.c',
  'play/choices.c',
  'play/entry.c',
  'play/flags.c',
  'play/interrupt.c',
  'play/loading.c',
  'play/manual.c',
  'play/menu.c',
  'play/own_file.c',
  'play/prompt.c',
  'play/requests.c',
  'play/rounds.c',
  'play/saving.c',
  'play/settings.c',
  'play/shelf.c',
  'play/sitting.c',
  'play/source.c',
  'play/table_record.c',
  'play/thought.c',
  'play/typed_path.c',
  'puzzles.c',
  'review.c',
  'selfplay.c',
  'streams.c',
  'study.c',
  'text.c',
  'ugi.c',
)

if libedit.found()
  app_dependencies += libedit
  app_arguments += '-DHAVE_LIBEDIT'
endif
