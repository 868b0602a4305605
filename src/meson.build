make_tables = executable('make_tables', 'rules/make_tables.c', native: true)
tables = custom_target('tables', output: 'tables.h', command: make_tables, capture: true)

embed_network = executable('embed_network', 'eval/net/embed.c', native: true)
network_bytes = custom_target(
  'network_bytes',
  input: 'eval/net/default.net',
  output: 'network_bytes.h',
  command: [embed_network, '@INPUT@'],
  capture: true,
)

# Compiled once for each kind of CPU: see rules/cpu.h.
hot_sources = files(
  'api/kernels_table.c',
  'eval/eval.c',
  'eval/judge.c',
  'eval/net/inputs.c',
  'rules/perft.c',
  'search/alphabeta.c',
  'search/follow.c',
  'search/oracle.c',
  'search/picker.c',
  'search/placements.c',
  'search/root.c',
  'search/run/expand.c',
  'search/run/finish.c',
  'search/run/frontier.c',
  'search/run/groups.c',
  'search/run/ledger.c',
  'search/run/moat.c',
  'search/run/run.c',
  'search/run/schedule.c',
  'search/run/trails.c',
  'search/runs.c',
  'search/think.c',
  'search/thinker.c',
  'search/verify.c',
)
cold_sources = files(
  'api/engine.c',
  'api/game.c',
  'api/kernels.c',
  'api/limits.c',
  'api/table.c',
  'api/task.c',
  'api/version.c',
  'eval/net/network.c',
  'eval/weights.c',
  'notation/fault.c',
  'notation/move_read.c',
  'notation/move_scan.c',
  'notation/move_write.c',
  'notation/zip.c',
  'os/os.c',
  'rules/board.c',
  'rules/history.c',
  'rules/position.c',
  'rules/symmetry.c',
  'search/clock.c',
  'search/crew.c',
  'search/meter.c',
  'search/search.c',
  'search/table.c',
  'search/worker.c',
)

library_headers = [public_headers, include_directories('.')]
library_arguments = ['-DZERTZ_VERSION="@0@"'.format(meson.project_version())]
avx2_arguments = ['-DKERNELS_AVX2', '-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']
avx2_kernels = []
if host_machine.cpu_family() == 'x86_64'
  library_arguments += '-DHAVE_AVX2_KERNELS'
  avx2_kernels = static_library(
    'zertz_avx2',
    hot_sources,
    tables,
    c_args: avx2_arguments,
    include_directories: library_headers,
    gnu_symbol_visibility: 'hidden',
  )
endif

libzertz = static_library(
  'zertz',
  hot_sources,
  cold_sources,
  network_bytes,
  tables,
  c_args: library_arguments,
  include_directories: library_headers,
  gnu_symbol_visibility: 'hidden',
  link_whole: avx2_kernels,
  dependencies: [threads, maths],
)
libzertz_dep = declare_dependency(
  link_with: libzertz,
  include_directories: public_headers,
  dependencies: [threads, maths],
)

# For tests and tools that look behind the public API.
libzertz_internal_dep = declare_dependency(
  sources: tables,
  include_directories: library_headers,
  dependencies: libzertz_dep,
)

tune_eval = executable(
  'tune_eval',
  files(
    'eval/tune/fit.c',
    'eval/tune/main.c',
    'eval/tune/rows.c',
    'eval/tune/samples.c',
    'eval/tune/terms.c',
  ),
  dependencies: libzertz_internal_dep,
)
