test_shell = files('shell.c')
test_programs += [
  {'name': 'cli/faults', 'sources': files('test_faults.c') + test_shell},
  {'name': 'cli/play', 'sources': files('test_play.c') + test_shell},
  {
    'name': 'cli/play_files',
    'sources': files('test_play_files.c') + test_shell,
    'dependencies': [app_dep, libzertz_internal_dep],
  },
  {'name': 'cli/program', 'sources': files('test_program.c') + test_shell},
  {
    'name': 'cli/selfplay',
    'sources': files('test_selfplay.c') + test_shell,
    'env': {'TUNE_EVAL': tune_eval.full_path()},
    'depends': tune_eval,
  },
]
