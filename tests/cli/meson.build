test_programs += [
  {'name': 'cli/text', 'sources': files('test_text.c')},
]
