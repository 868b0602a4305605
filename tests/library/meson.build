if sqlite.found()
  test_programs += [
    {'name': 'library/commands', 'sources': files('test_commands.c') + test_shell},
    {'name': 'library/counts', 'sources': files('test_counts.c') + test_shell},
    {'name': 'library/report', 'sources': files('test_report.c') + test_shell, 'threads': true},
  ]
endif
