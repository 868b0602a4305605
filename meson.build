project(
  'zertz',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: [
    'c_std=c11',
    'buildtype=release',
    'b_ndebug=if-release',
    'warning_level=2',
    # On a Debian without dpkg-dev, Meson would choose lib64, where nothing looks for libraries.
    'libdir=lib',
  ],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  cc.get_supported_arguments('-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla'),
  language: 'c',
)

# Fused arithmetic would round the tree's values differently from one machine to the next.
add_project_arguments(cc.get_supported_arguments('-ffp-contract=off', '-fno-math-errno'), language: 'c')
if get_option('tuning')
  add_project_arguments('-DTUNING', language: 'c')
endif

public_headers = include_directories('include')
# For "cli/commands.h", "protocol/ugi.h" and the like.
project_headers = include_directories('src', '.')
maths = cc.find_library('m', required: false)

# There the product is the static site's engine: see scripts/site.
is_wasm = host_machine.system() == 'emscripten'
# Elsewhere the program is only the UGI engine and `zertz bench`.
has_tools = host_machine.system() == 'linux'
has_records = has_tools or is_wasm
os_family = {'emscripten': 'wasm', 'windows': 'windows'}.get(host_machine.system(), 'posix')

if is_wasm
  threads = declare_dependency()  # each module chooses when it is linked
  subdir('src/web/worker/libraries')
else
  threads = dependency('threads')
  cjson = dependency('libcjson', required: get_option('json'))
  libedit = dependency('libedit', required: get_option('line_editing'))
  libarchive = dependency('libarchive', required: get_option('archives'))
  microhttpd = dependency('libmicrohttpd', required: get_option('gui'))
  sqlite = dependency('sqlite3', version: '>=3.35', required: get_option('database'))
endif

# Each folder adds its share of the program: all of it but main(), so that tests can link it too.
app_sources = []
subdir('src/book')
subdir('src')
app_dependencies = [libzertz_internal_dep]
app_arguments = []
subdir('src/base')
subdir('src/client')
subdir('bench')
if not is_wasm
  app_sources += files('src/os/streams_@0@.c'.format(os_family))
  subdir('protocol')
  subdir('src/cli')
endif
if has_records
  subdir('src/records')
  subdir('src/review')
  subdir('src/web')
endif
if has_tools
  app_arguments += '-DHAVE_TOOLS'
  subdir('src/library')
  subdir('src/prove')
  subdir('src/train')
endif

app = static_library(
  'app',
  app_sources,
  c_args: app_arguments,
  include_directories: project_headers,
  dependencies: app_dependencies,
)
app_dep = declare_dependency(
  link_with: app,
  compile_args: app_arguments,
  include_directories: project_headers,
  dependencies: app_dependencies,
)
if is_wasm
  subdir('src/web/worker')
  subdir_done()
endif

zertz = executable('zertz', 'src/cli/main.c', dependencies: app_dep, install: true)

subdir('packaging')

check = dependency('check', required: get_option('tests').require(has_tools))
if check.found()
  subdir('tests')
endif
