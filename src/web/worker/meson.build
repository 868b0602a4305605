# The static site's engine, linked twice: a browser has threads only under certain headers.
worker = static_library(
  'worker',
  'engines.c',
  'main.c',
  signature_export,
  dependencies: app_dep,
)

module_arguments = [
  '--no-entry',
  '-O' + get_option('optimization'),
  '--js-library=' + meson.current_source_dir() / 'imports.js',
  '-sALLOW_MEMORY_GROWTH',
  '-sDYNAMIC_EXECUTION=0',
  '-sENVIRONMENT=worker',
  '-sEXPORTED_FUNCTIONS=_free,_malloc,_signature_nodes,_worker_call',
  '-sEXPORTED_RUNTIME_METHODS=ccall',
  '-sEXPORT_NAME=loadEngine',
  '-sFILESYSTEM=0',
  '-sINITIAL_MEMORY=16MB',
  '-sMAXIMUM_MEMORY=2GB',
  '-sMODULARIZE',
  '-sTOTAL_STACK=8MB',  # ZERTZ_STACK_SIZE
  '-sWASM_BIGINT',
]

foreach name, arguments : {
  'engine': [],
  'engine-threads': ['-pthread', '-sPTHREAD_POOL_SIZE=Module.helpers', '-Wno-pthreads-mem-growth'],
}
  executable(
    name,
    link_whole: worker,
    dependencies: app_dep,
    link_args: module_arguments + arguments,
    link_depends: 'imports.js',
  )
endforeach
