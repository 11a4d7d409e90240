/* See check.py. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../../opponent/senet_opponent.h"

static int score_lines(const senet_opponent *opponent) {
    char line[256];
    int boards = 0;
    clock_t start = clock();
    for (; fgets(line, sizeof line, stdin); boards++) {
        char *rest;
        int squares[32] = {0}, all = 0, count = (int)strtol(line, &rest, 10);
        while (*rest == ' ' && all < 32) squares[all++] = (int)strtol(rest, &rest, 10);
        printf("%.9f\n", senet_opponent_score(opponent, squares, count, squares + count, all - count));
    }
    return printf("%f\n", 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / boards);
}

int main(int argc, char **argv) {
    static char all[2 << 20];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) return 2;
    size_t size = fread(all, 1, sizeof all, file);
    fclose(file);
    void *data = malloc(size + !size); /* of its own size, so that a sanitizer sees any read past it */
    if (!data) return 2;
    senet_opponent opponent;
    const char *fault = senet_opponent_open(&opponent, memcpy(data, all, size), size);
    int printed = fault ? printf("refused: %s\n", fault) : score_lines(&opponent);
    free(data);
    return printed < 0;
}
