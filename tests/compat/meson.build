# One program, twice: as a binary built for the release would be, and as its source would be today.
release_library = declare_dependency(include_directories: '0.1.0/include', link_with: libzertz_shared)
test_programs += [
  {'name': 'compat/abi', 'sources': files('test_library.c'), 'dependencies': release_library},
  {'name': 'compat/api', 'sources': files('test_library.c'), 'dependencies': libzertz_dep},
  {
    'name': 'compat/files',
    'sources': files('test_files.c') + test_shell,
    'dependencies': [app_dep, libzertz_internal_dep],
    'env': {'TUNE_EVAL': tune_eval.full_path()},
    'depends': tune_eval,
  },
]
