/* A build tool: `embed NAME FOLDER FILE...` prints C source that defines `const Asset NAME[]`. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME = 1, FOLDER, FIRST_FILE, BYTES_A_LINE = 32 };

/* A file below `folder` keeps its path from there, and any other file only its name. */
static const char *asset_path(const char *file, const char *folder) {
    const char *path = strrchr(file, '/');
    for (const char *at = file; (at = strstr(at, folder)); at++) path = at + strlen(folder);
    return path ? path : file;
}

/* As a string, which compiles many times faster than a list of numbers. */
static bool print_bytes(const char *file, int index) {
    FILE *stream = fopen(file, "rb");
    if (!stream) return false;
    printf("_Alignas(64) static const unsigned char FILE_%d[] = \"", index);
    for (int byte, count = 0; (byte = getc(stream)) != EOF; count++)
        printf("%s\\%o", count % BYTES_A_LINE ? "" : "\"\n\"", (unsigned)byte);
    puts("\";");
    bool read_whole = !ferror(stream);
    fclose(stream);
    return read_whole;
}

int main(int argc, char **argv) {
    if (argc <= FIRST_FILE) {
        fputs("Usage: embed NAME FOLDER FILE...\n", stderr);
        return 2;
    }
    puts("#include \"base/asset.h\"");
    for (int i = FIRST_FILE; i < argc; i++) {
        if (print_bytes(argv[i], i)) continue;
        perror(argv[i]);
        return EXIT_FAILURE;
    }
    printf("const Asset %s[] = {\n", argv[NAME]);
    for (int i = FIRST_FILE; i < argc; i++)
        printf("{\"%s\", FILE_%d, sizeof FILE_%d - 1},\n", asset_path(argv[i], argv[FOLDER]), i, i);
    puts("{0}};");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
