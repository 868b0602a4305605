fuzz_sources = files('records.c', 'ugi.c') + test_compare
test_programs += [{'name': 'fuzz/seeds', 'sources': files('test_seeds.c') + fuzz_sources}]

if get_option('fuzzers')
  foreach name : ['archive', 'json', 'list', 'sgf', 'ugi', 'zen']
    executable(
      'fuzz_' + name,
      fuzz_sources,
      dependencies: app_dep,
      link_args: ['-fsanitize=fuzzer', '-Wl,--defsym=LLVMFuzzerTestOneInput=fuzz_' + name],
    )
  endforeach
endif
