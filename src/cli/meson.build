app_sources += files('args.c', 'diagram.c', 'number.c', 'streams.c', 'text.c', 'ugi.c')
if not has_tools
  subdir_done()
endif

app_sources += files(
  'convert.c',
  'inputs.c',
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
  'study.c',
)

if libedit.found()
  app_dependencies += libedit
  app_arguments += '-DHAVE_LIBEDIT'
endif
