/* A build tool: prints the files that it is given as the C source of ASSETS (assets.h). */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES_A_LINE = 32 };

/* A file of the page keeps its path below page/, and any other file only its name. */
static const char *url_path(const char *file) {
    const char *path = NULL;
    for (const char *at = file; (at = strstr(at, "web/page/")); at++)
        path = at + strlen("web/page");
    return path ? path : strrchr(file, '/');
}

static bool print_bytes(const char *file, int index) {
    FILE *stream = fopen(file, "rb");
    if (!stream) return false;
    printf("static const unsigned char FILE_%d[] = {", index);
    for (int byte, count = 0; (byte = getc(stream)) != EOF; count++)
        printf("%s%d,", count % BYTES_A_LINE ? "" : "\n", byte);
    puts("0};");
    bool read_whole = !ferror(stream);
    fclose(stream);
    return read_whole;
}

int main(int argc, char **argv) {
    puts("#include \"web/assets.h\"");
    for (int i = 1; i < argc; i++) {
        if (print_bytes(argv[i], i)) continue;
        perror(argv[i]);
        return EXIT_FAILURE;
    }
    puts("const Asset ASSETS[] = {");
    for (int i = 1; i < argc; i++)
        printf("{\"%s\", FILE_%d, sizeof FILE_%d - 1},\n", url_path(argv[i]), i, i);
    puts("{0}};");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
