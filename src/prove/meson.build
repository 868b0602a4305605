# Compiled once for each kind of CPU, like the library's hot sources.
solver_hot_sources = files(
  'solver/attack.c',
  'solver/defence.c',
  'solver/openers.c',
  'solver/replay.c',
)
if has_avx2
  app_arguments += '-DHAVE_AVX2_KERNELS'
  app_dependencies += declare_dependency(
    link_with: static_library(
      'solver_avx2',
      solver_hot_sources,
      tables,
      c_args: avx2_arguments,
      include_directories: [public_headers, project_headers],
    ),
  )
endif

app_sources += [solver_hot_sources, tables]
app_sources += files(
  'certificate/check.c',
  'certificate/read.c',
  'certificate/write.c',
  'effort.c',
  'openings/lines.c',
  'openings/openings.c',
  'openings/survey.c',
  'openings/table_write.c',
  'prove.c',
  'solver/attempt.c',
  'solver/checkpoint.c',
  'solver/defences.c',
  'solver/estimate.c',
  'solver/facts.c',
  'solver/frontier.c',
  'solver/shift.c',
  'solver/solver.c',
  'solver/store.c',
  'verify.c',
  'workflow.c',
)
