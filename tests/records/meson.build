test_compare = files('compare.c')
records_harness_dep = declare_dependency(
  link_with: static_library(
    'records_harness',
    files('transcript.c') + test_compare,
    dependencies: [app_dep, check],
  ),
)

foreach name : ['convert', 'interchange', 'lists', 'round_trips', 'sgf', 'zen']
  test_programs += [
    {
      'name': 'records/' + name,
      'sources': files('test_' + name + '.c') + (name == 'convert' ? test_shell : []),
      'dependencies': [records_harness_dep, app_dep],
    },
  ]
endforeach
