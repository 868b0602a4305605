test_programs += [
  {
    'name': 'prove/proofs',
    'sources': [files('test_proofs.c', 'exhaust.c'), tables],
    'threads': true,
  },
  {'name': 'prove/commands', 'sources': files('test_commands.c') + test_shell},
  {'name': 'prove/openings', 'sources': [files('test_openings.c'), tables]},
]
