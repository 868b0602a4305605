/* A build tool: prints a network's file as the C array NETWORK_BYTES. */
#include <stdio.h>

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) return perror("embed_network"), 1;
    puts("static const unsigned char NETWORK_BYTES[] = {");
    for (int byte, count = 1; (byte = getc(file)) != EOF; count++)
        printf("%d,%s", byte, count % 32 ? "" : "\n");
    puts("};");
    int failed = ferror(file);
    fclose(file);
    return failed || fflush(stdout) != 0;
}
