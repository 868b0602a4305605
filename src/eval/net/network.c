#include "eval/net/network.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/asset.h"
#include "os/os.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the file is copied as it stands");

#define MAGIC "ZERTZNET"

typedef struct {
    char magic[sizeof MAGIC - 1];
    uint32_t version, checksum;
} Heading;

enum { FIRST_VERSION = 2, VERSION = 3 };
enum { FILE_SIZE = sizeof(Heading) + offsetof(Network, layers) + sizeof(Layers) };

/* Format 2 lacks the later inputs, and judges as it did when their rows are 0. */
static size_t rows_size(uint32_t version) {
    return (version == VERSION ? INPUT_COUNT : INPUT(holding)) * sizeof(int16_t[WIDTH]);
}

/* Adler-32, as in zlib. */
static uint32_t checksum(const unsigned char *bytes, size_t size) {
    enum { MODULUS = 65521 };
    uint64_t sum = 1, sum_of_sums = 0;
    for (size_t i = 0; i < size; i++) sum_of_sums += sum += bytes[i];
    return (uint32_t)(sum_of_sums % MODULUS << 16 | sum % MODULUS);
}

static bool is_sound(Heading heading, const unsigned char *bytes, size_t size, Problem *problem) {
    if (memcmp(heading.magic, MAGIC, sizeof heading.magic) != 0)
        return problem_set(problem, "it is not a Zertz network");
    if (heading.version < FIRST_VERSION || heading.version > VERSION)
        return problem_set(problem, "it has format %u, and this program reads formats %d and %d",
                           heading.version, FIRST_VERSION, VERSION);
    size_t whole = sizeof heading + rows_size(heading.version) + sizeof(Layers);
    if (size != whole)
        return problem_set(problem, "it is damaged: %s", size < whole ? "cut short" : "too long");
    return checksum(bytes + sizeof heading, size - sizeof heading) == heading.checksum ||
           problem_set(problem, "it is damaged: the checksum is wrong");
}

static Network *unpack(const unsigned char *bytes, size_t size, Problem *problem) {
    Heading heading = {.version = 0};
    if (size >= sizeof heading) memcpy(&heading, bytes, sizeof heading);
    if (!is_sound(heading, bytes, size, problem)) return NULL;
    Network *network = os_allocate_aligned(_Alignof(Network), sizeof *network);
    if (!network) return problem_set(problem, "out of memory"), NULL;
    memset(network, 0, sizeof *network);
    memcpy(network->rows, bytes + sizeof heading, rows_size(heading.version));
    memcpy(&network->layers, bytes + size - sizeof(Layers), sizeof(Layers));
    return network;
}

Network *network_built_in(Problem *problem) {
    return unpack(NETWORK_ASSETS->bytes, NETWORK_ASSETS->size, problem);
}

static Network *read_network(FILE *file, Problem *problem) {
    unsigned char *bytes = malloc(FILE_SIZE + 1);
    Network *network = NULL;
    size_t size = bytes ? fread(bytes, 1, FILE_SIZE + 1, file) : 0;
    if (bytes && !ferror(file))
        network = unpack(bytes, size, problem);
    else
        problem_set(problem, "%s", strerror(errno));
    free(bytes);
    return network;
}

Network *network_load(const char *path, Problem *problem) {
    FILE *file = os_open_to_read(path);
    if (!file) problem_set(problem, "%s", strerror(errno));
    Network *network = file ? read_network(file, problem) : NULL;
    if (file) fclose(file);
    if (!network) problem_blame(problem, "cannot load", path, strlen(path));
    return network;
}

bool network_choose(const char *path, Network **network, Problem *problem) {
    *network = NULL;
    if (path && !strcasecmp(path, "none")) return true;
    *network = path ? network_load(path, problem) : network_built_in(problem);
    return *network;
}

void network_free(Network *network) { os_free_aligned(network); }
