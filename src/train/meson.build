app_sources += files('datafile.c', 'datagen.c')

tune_eval = executable(
  'tune_eval',
  files('tune/fit.c', 'tune/main.c', 'tune/rows.c', 'tune/samples.c', 'tune/terms.c'),
  dependencies: libzertz_internal_dep,
)
