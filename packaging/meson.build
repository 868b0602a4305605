# What `meson install` gives besides the program.
if os_family == 'windows'
  subdir_done()
endif

# The soversion changes only if a program built against an earlier release would break.
libzertz_shared = shared_library(
  'zertz',
  link_whole: core,
  dependencies: [threads, maths],
  soversion: 0,
  version: meson.project_version(),
  install: true,
)

# An archive hides nothing. So its members become one object, whose hidden names can be made local.
objcopy = find_program('objcopy', required: false)
if objcopy.found()
  joining = ['-r', '-nostdlib']
  if get_option('b_lto')
    joining += ['-flto', cc.get_supported_link_arguments('-flinker-output=nolto-rel')]
  endif
  joined = custom_target(
    input: core,
    output: 'joined.o',
    command: [cc.cmd_array(), joining, '-Wl,--whole-archive', '@INPUT@', '-o', '@OUTPUT@'],
  )
  sealed = custom_target(
    input: joined,
    output: 'zertz.o',
    command: [objcopy, '--localize-hidden', '@INPUT@', '@OUTPUT@'],
  )
  static_library('zertz', sealed, install: true)
endif

install_subdir('../include/zertz', install_dir: get_option('includedir'))
import('pkgconfig').generate(
  libzertz_shared,
  libraries_private: [threads, maths],
  description: 'The rules of the board game ZÈRTZ, and an engine that plays it',
)

# These are made from the program's tables of flags, by a tool that has to run here.
if not meson.is_cross_build() and get_option('b_sanitize') == 'none'
  data = get_option('datadir')
  describe = executable('describe', 'manual/describe.c', dependencies: app_dep)
  custom_target(
    'manual',
    input: ['manual/main.py', 'zertz.1.in'],
    output: ['zertz.1', 'zertz', '_zertz', 'zertz.fish'],
    depend_files: files('manual/completions.py', 'manual/commands.py', 'manual/manpage.py'),
    command: [find_program('python3'), '-B', '@INPUT@', '@OUTDIR@', describe, meson.project_version()],
    install: true,
    install_dir: [
      get_option('mandir') / 'man1',
      data / 'bash-completion/completions',
      data / 'zsh/site-functions',
      data / 'fish/vendor_completions.d',
    ],
  )
endif

# Laid out as in the checkout, so that the manual's links hold.
manual = get_option('datadir') / 'doc/zertz'
install_data('../CONTRIBUTING.md', '../LICENSE', '../README.md', install_dir: manual)
install_data('../protocol/README.md', install_dir: manual / 'protocol')
install_subdir('../docs', install_dir: manual)
