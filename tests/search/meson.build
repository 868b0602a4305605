foreach name : ['answers', 'combinations', 'engine', 'mates', 'parts', 'polish', 'runs', 'tree']
  test_programs += {
    'name': 'search' / name,
    'sources': files('test_@0@.c'.format(name)),
    'dependencies': libzertz_internal_dep,
    'threads': name in ['engine', 'mates'],
  }
endforeach
test_programs += {'name': 'search/signature', 'sources': files('test_signature.c')}
