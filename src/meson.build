tables = []
foreach name, folder : {'tables': 'rules', 'patterns': 'search/run'}
  maker = executable('make_' + name, folder / 'make_@0@.c'.format(name), native: true)
  tables += custom_target(name, output: name + '.h', command: maker, capture: true)
endforeach

embed = executable('embed', 'base/embed.c', native: true)
networks = []
foreach name, path : {
  'network': ['eval/net', 'default.net'],
  'guide': ['search/run', 'default.guide'],
  'prospect': ['search/prover', 'default.prospects'],
}
  networks += custom_target(
    name + '_assets',
    input: path[0] / path[1],
    output: name + '_assets.c',
    command: [embed, name.to_upper() + '_ASSETS', path[0], '@INPUT@'],
    capture: true,
  )
endforeach

# Compiled once for each kind of CPU: see rules/cpu.h.
hot_sources = files(
  'eval/eval.c',
  'eval/net/inputs.c',
  'rules/perft.c',
  'search/alphabeta.c',
  'search/edge.c',
  'search/follow.c',
  'search/grow.c',
  'search/kernels_table.c',
  'search/mate.c',
  'search/picker.c',
  'search/placements.c',
  'search/polish.c',
  'search/prover/attack.c',
  'search/prover/candidates.c',
  'search/prover/defence.c',
  'search/prover/openers.c',
  'search/prover/replay.c',
  'search/prover/root.c',
  'search/proving.c',
  'search/pv.c',
  'search/reporter.c',
  'search/run/expand.c',
  'search/run/finish.c',
  'search/run/frontier.c',
  'search/run/groups.c',
  'search/run/guide.c',
  'search/run/material.c',
  'search/run/moat.c',
  'search/run/run.c',
  'search/run/schedule.c',
  'search/runs.c',
  'search/think.c',
  'search/verify.c',
  'search/widen.c',
)
cold_sources = files(
  'api/engine.c',
  'api/game.c',
  'api/limits.c',
  'api/table.c',
  'api/task.c',
  'api/version.c',
  'base/problem.c',
  'base/text.c',
  'book/book.c',
  'eval/net/network.c',
  'eval/weights.c',
  'notation/game_rules.c',
  'notation/move_read.c',
  'notation/move_scan.c',
  'notation/move_write.c',
  'notation/zip.c',
  'os/os_@0@.c'.format(os_family),
  'rules/board.c',
  'rules/history.c',
  'rules/position.c',
  'rules/symmetry.c',
  'search/clock.c',
  'search/counter.c',
  'search/kernels.c',
  'search/prover/attempt.c',
  'search/prover/defences.c',
  'search/prover/proof_table.c',
  'search/prover/proofs.c',
  'search/prover/store.c',
  'search/search.c',
  'search/skill.c',
  'search/thread_pool.c',
  'search/tree.c',
  'search/tt.c',
  'search/worker.c',
)

library_headers = [public_headers, include_directories('.')]
library_arguments = ['-DZERTZ_VERSION="@0@"'.format(meson.project_version())]

evaluator_source = files('eval/evaluator.c')
simd_kernels = []
if is_wasm
  # Only the network gets SIMD, since with it clang 14 miscompiles the run search.
  simd_kernels = static_library(
    'zertz_simd',
    evaluator_source,
    tables,
    c_args: '-msimd128',
    include_directories: library_headers,
  )
else
  hot_sources += evaluator_source
endif

avx2_arguments = ['-DKERNELS_AVX2', '-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']
has_avx2 = host_machine.cpu_family() == 'x86_64'
if has_avx2 and os_family == 'windows'
  # There gcc does not align the stack for the 32-byte vectors that it spills (its bug 54412).
  avx2_arguments += '-Wa,-muse-unaligned-vector-move'
  has_avx2 = cc.has_argument(avx2_arguments[-1])
endif
if has_avx2
  library_arguments += '-DHAVE_AVX2_KERNELS'
  simd_kernels = static_library(
    'zertz_avx2',
    hot_sources,
    tables,
    c_args: avx2_arguments,
    include_directories: library_headers,
    gnu_symbol_visibility: 'hidden',
  )
endif

# The program and the tests link this. packaging/ makes the libraries that are installed from it.
core = static_library(
  'zertz_core',
  hot_sources,
  cold_sources,
  networks,
  tables,
  c_args: library_arguments,
  include_directories: library_headers,
  gnu_symbol_visibility: 'hidden',
  link_whole: simd_kernels,
  dependencies: [threads, maths],
)
libzertz_dep = declare_dependency(
  link_with: core,
  include_directories: public_headers,
  dependencies: [threads, maths],
)

# For tests and tools that look behind the public API.
libzertz_internal_dep = declare_dependency(
  sources: tables,
  include_directories: library_headers,
  dependencies: libzertz_dep,
)
