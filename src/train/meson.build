app_sources += files('datafile.c', 'datagen.c', 'labeller.c')

tune_eval_sources = files(
  'tune/attempts.c',
  'tune/fit.c',
  'tune/lessons.c',
  'tune/main.c',
  'tune/rows.c',
  'tune/samples.c',
  'tune/terms.c',
)
tune_eval = executable('tune_eval', tune_eval_sources, dependencies: libzertz_internal_dep)

# The same for CPUs with AVX2, which gathers lessons three times as fast.
if has_avx2
  executable(
    'tune_eval_avx2',
    tune_eval_sources,
    c_args: avx2_arguments,
    dependencies: libzertz_internal_dep,
    build_by_default: false,
  )
endif
