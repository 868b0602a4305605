test_programs += [
  {
    'name': 'eval/eval',
    'sources': files('../../src/eval/tune/terms.c', 'test_eval.c'),
    'dependencies': libzertz_internal_dep,
  },
]
