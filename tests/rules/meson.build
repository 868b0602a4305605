probe_avx2 = []
if has_avx2
  probe_avx2 = static_library(
    'probe_avx2',
    'probe.c',
    tables,
    c_args: avx2_arguments,
    include_directories: project_headers,
  )
endif

test_programs += [
  {
    'name': 'rules/bits',
    'sources': files('probe.c', 'test_bits.c'),
    'dependencies': [libzertz_internal_dep, declare_dependency(link_with: probe_avx2)],
  },
  {
    'name': 'rules/history',
    'sources': files('test_history.c'),
    'dependencies': libzertz_internal_dep,
  },
  {
    'name': 'rules/own_strings',
    'sources': files('test_own_strings.c'),
    'dependencies': libzertz_internal_dep,
  },
  {'name': 'rules/rules', 'sources': files('test_rules.c'), 'dependencies': libzertz_internal_dep},
  {'name': 'rules/table', 'sources': files('test_table.c'), 'dependencies': libzertz_internal_dep},
]
