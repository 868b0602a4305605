test_programs += [
  {
    'name': 'eval/network',
    'sources': files('test_network.c'),
    'dependencies': libzertz_internal_dep,
  },
  {
    'name': 'eval/eval',
    'sources': files('../../src/train/tune/terms.c', 'test_eval.c'),
    'dependencies': libzertz_internal_dep,
  },
]
