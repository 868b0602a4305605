test_programs += [
  {'name': 'review/analyse', 'sources': files('test_analyse.c')},
  {'name': 'review/analyst', 'sources': files('test_analyst.c'), 'threads': true},
  {'name': 'review/combination', 'sources': files('test_combination.c')},
  {'name': 'review/command', 'sources': files('test_command.c') + test_shell},
  {'name': 'review/grade', 'sources': files('test_grade.c')},
  {'name': 'review/puzzles', 'sources': files('test_puzzles.c') + test_shell},
]
