test_programs += [
  {'name': 'review/analyse', 'sources': files('test_analyse.c')},
  {'name': 'review/analyst', 'sources': files('test_analyst.c'), 'threads': true},
  {'name': 'review/judge', 'sources': files('test_judge.c')},
]
