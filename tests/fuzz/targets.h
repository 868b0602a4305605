/* The fuzz targets. Each has the form of LLVMFuzzerTestOneInput(), and aborts on a finding. */
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include <stddef.h>
#include <stdint.h>

typedef int FuzzTarget(const uint8_t *data, size_t size);

/* Every message must be printable, and every game that is read must survive each format. */
FuzzTarget fuzz_sgf, fuzz_zen, fuzz_json;
/* Plain lists and archives, after the format has been told from the content. */
FuzzTarget fuzz_list, fuzz_archive;
FuzzTarget fuzz_ugi;

#endif
