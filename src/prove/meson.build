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

app_sources += solver_hot_sources
app_sources += files(
  'book_lines.c',
  'campaign.c',
  'certificate/check.c',
  'certificate/read.c',
  'certificate/write.c',
  'job.c',
  'solver/attempt.c',
  'solver/checkpoint.c',
  'solver/defences.c',
  'solver/estimate.c',
  'solver/frontier.c',
  'solver/proof_table.c',
  'solver/solver.c',
  'solver/store.c',
  'solver/threads.c',
  'workflow.c',
)
