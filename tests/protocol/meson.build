test_host = files('host.c')
test_programs += [
  {'name': 'protocol/adapter', 'sources': files('test_adapter.c') + test_host, 'threads': true},
  {
    'name': 'protocol/random',
    'sources': files('test_random.c') + test_host,
    'dependencies': [app_dep, libzertz_internal_dep],
    'threads': true,
  },
  {'name': 'protocol/transcripts', 'sources': files('test_transcripts.c') + test_host, 'threads': true},
]
