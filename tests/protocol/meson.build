test_host = files('host.c')
test_programs += [
  {'name': 'protocol/adapter', 'sources': files('test_adapter.c') + test_host, 'threads': true},
  {'name': 'protocol/transcripts', 'sources': files('test_transcripts.c') + test_host, 'threads': true},
]
