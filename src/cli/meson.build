app_sources += files('bench.c', 'command.c', 'flag_readers.c', 'help.c', 'ugi.c')

if not has_tools
  subdir_done()
endif

app_sources += files(
  'convert.c',
  'engine_flags.c',
  'game_output.c',
  'gui.c',
  'library.c',
  'match.c',
  'match_flags.c',
  'openings.c',
  'play.c',
  'play/autosave.c',
  'play/choices.c',
  'play/engine.c',
  'play/entry.c',
  'play/flags.c',
  'play/loading.c',
  'play/manual.c',
  'play/menu.c',
  'play/own_file.c',
  'play/prompt.c',
  'play/requests.c',
  'play/rounds.c',
  'play/saving.c',
  'play/session.c',
  'play/settings.c',
  'play/source.c',
  'play/typed_path.c',
  'prove.c',
  'puzzles.c',
  'review.c',
  'selfplay.c',
  'study.c',
  'suite.c',
  'verify.c',
)

if sqlite.found()
  app_sources += files(
    'library/actions.c',
    'library/explore.c',
    'library/find.c',
    'library/import.c',
    'library/report.c',
  )
endif

if libedit.found()
  app_dependencies += libedit
  app_arguments += '-DHAVE_LIBEDIT'
endif
