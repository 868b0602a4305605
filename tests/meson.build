# Each folder adds rows to `test_programs`, one a program:
#   'name'          such as 'rules/moves'
#   'sources'       files(...), one of which defines test_suite()
#   'dependencies'  optional; [app_dep] by default, [libzertz_internal_dep] for white-box tests
#   'threads'       optional; true puts it in the suite 'threads', which also runs under TSan
#   'env'           optional; a dictionary of environment variables
#   'depends'       optional; targets to build first
# Every test finds the program at $ZERTZ_PROGRAM and the checkout at $ZERTZ_SOURCE_ROOT. runner.c sets
# both, so that a test program also runs by itself.
test_programs = []
subdir('base')
subdir('bench')
subdir('cli')
subdir('compat')
subdir('eval')
subdir('library')
subdir('notation')
subdir('protocol')
subdir('prove')
subdir('records')
subdir('fuzz')
subdir('review')
subdir('rules')
subdir('search')

test_runner = static_library(
  'runner',
  'runner.c',
  c_args: [
    '-DZERTZ_PROGRAM="@0@"'.format(zertz.full_path()),
    '-DZERTZ_SOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  ],
  include_directories: project_headers,
  dependencies: check,
)

foreach row : test_programs
  program = executable(
    'test_' + row['name'].underscorify(),
    row['sources'],
    include_directories: project_headers,
    c_args: '-DSANITIZED=@0@'.format(get_option('b_sanitize') == 'none' ? 0 : 1),
    link_with: test_runner,
    dependencies: [check, row.get('dependencies', [app_dep])],
  )
  test(
    row['name'],
    program,
    suite: row.get('threads', false) ? ['threads'] : [],
    env: row.get('env', {}),
    depends: [zertz, row.get('depends', [])],
    timeout: 300,
  )
endforeach
