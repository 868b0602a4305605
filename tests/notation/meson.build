test_programs += [
  {'name': 'notation/moves', 'sources': files('test_moves.c'), 'dependencies': libzertz_internal_dep},
  {'name': 'notation/zip', 'sources': files('test_zip.c'), 'dependencies': libzertz_internal_dep},
]
