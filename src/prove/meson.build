app_sources += files(
  'book_lines.c',
  'campaign.c',
  'certificate/check.c',
  'certificate/read.c',
  'certificate/write.c',
  'job.c',
  'solver/checkpoint.c',
  'solver/estimate.c',
  'solver/frontier.c',
  'solver/solver.c',
  'solver/threads.c',
  'workflow.c',
)
