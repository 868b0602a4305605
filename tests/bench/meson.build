mock_engine = executable('mock_engine', 'mock_engine.c', dependencies: libzertz_dep)
harness_dep = declare_dependency(
  link_with: static_library('harness', 'harness.c', dependencies: [app_dep, check]),
)

test_programs += [{'name': 'bench/stats', 'sources': files('test_stats.c')}]
foreach name : ['results', 'match', 'referee', 'suite']
  test_programs += [
    {
      'name': 'bench/' + name,
      'sources': files('test_' + name + '.c'),
      'dependencies': [harness_dep, app_dep],
      'threads': name in ['results', 'match'],
      'env': {'ZERTZ_MOCK': mock_engine.full_path()},
      'depends': [mock_engine],
    },
  ]
endforeach
