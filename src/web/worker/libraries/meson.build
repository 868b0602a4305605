# Debian has no WebAssembly builds of these, so they are compiled from its source packages.
sources = get_option('library_sources')
if sources == ''
  error('build the site with scripts/site, which fetches the sources of its libraries')
endif

library_files = [sources / 'cjson/cJSON.c']
foreach name : ['adler32', 'crc32', 'inffast', 'inflate', 'inftrees', 'zutil']
  library_files += sources / 'zlib' / name + '.c'
endforeach
# Only what reads a zip archive from a stream.
foreach name : [
  'acl',
  'check_magic',
  'cryptor',
  'entry',
  'entry_sparse',
  'entry_xattr',
  'hmac',
  'ppmd8',
  'rb',
  'read',
  'read_add_passphrase',
  'read_support_format_zip',
  'string',
  'string_sprintf',
  'util',
  'virtual',
]
  library_files += sources / 'libarchive/libarchive/archive_@0@.c'.format(name)
endforeach

library_includes = []
foreach folder : ['cjson', 'libarchive/libarchive', 'zlib']
  library_includes += '-isystem' + sources / folder
endforeach

cjson = declare_dependency(
  compile_args: library_includes,
  link_with: static_library(
    'libraries',
    library_files,
    c_args: library_includes + ['-w', '-DHAVE_CONFIG_H'],
    override_options: ['c_std=gnu11', 'optimization=s'],
  ),
)
libarchive = cjson
