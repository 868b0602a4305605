foreach name : ['combinations', 'engine', 'mates', 'parts', 'polish']
  test_programs += {
    'name': 'search' / name,
    'sources': files('test_@0@.c'.format(name)),
    'dependencies': libzertz_internal_dep,
    'threads': name == 'engine',
  }
endforeach
