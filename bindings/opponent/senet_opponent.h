/* Reads an opponent file from `senet train`, and scores boards by it. Copy this file into your app.
 * It is C99 or C++, allocates nothing and needs no library.
 *
 *   senet_opponent opponent;
 *   const char *fault = senet_opponent_open(&opponent, data, size);
 *   double score = senet_opponent_score(&opponent, mine, 3, theirs, 2);
 *
 * docs/opponents.md in the senet repository gives the format. */
#ifndef SENET_OPPONENT_H
#define SENET_OPPONENT_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* An opponent that knows no rules. It points into the file's bytes, which must outlive it. Any thread may use it. */
typedef struct { const unsigned char *file; } senet_opponent;

/* The first input of each group, and how many there are in all; the most sums in a layer; more inputs than a board has. */
enum { SENET_GAP_ = 0, SENET_ORDER_ = 468, SENET_CHASE_ = 780, SENET_HIT_ = 1092, SENET_STOP_ = 1300, SENET_FREEDOM_ = 1456,
       SENET_HOUSES_ = 1564, SENET_COUNT_ = 1807, SENET_INPUTS_ = 1856, SENET_WIDEST_ = 1024, SENET_ROWS_ = 14 * 9 + 4 };

static inline uint32_t senet_u32_(const unsigned char *b) { return b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24; }
static inline float senet_f32_(const unsigned char *b) { uint32_t bits = senet_u32_(b); float f; memcpy(&f, &bits, 4); return f; }
static inline int senet_min_(int a, int b) { return a < b ? a : b; }

/* Returns NULL, or else why the bytes cannot be used. */
static inline const char *senet_opponent_open(senet_opponent *opponent, const void *data, size_t size) {
    const unsigned char *file = (const unsigned char *)data;
    const char *damaged = "the opponent file is damaged";
    uint32_t crc = 0xFFFFFFFF, at = 54, rows = SENET_INPUTS_;
    opponent->file = NULL;
    if (!file || size < 15 || size > 1 << 20 || memcmp(file, "senet opponent\n", 15) != 0) return "this is not an opponent file";
    for (size_t i = 0; i < size - 4; i++) {
        crc ^= file[i];
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ 0x82F63B78 * (crc & 1);
    }
    if (size < 58 || ~crc != senet_u32_(file + size - 4)) return damaged;
    if (senet_u32_(file + 15) != 1) return "the opponent file has a version that this reader does not take";
    for (int layer = 0; layer < file[53]; layer++) {
        if (at + 8 > size - 4) return damaged;
        uint32_t width = senet_u32_(file + at);
        float step = senet_f32_(file + at + 4);
        if (width == 0 || width % 64 || width > SENET_WIDEST_ || !(step >= 0 && step <= 1)) return damaged;
        at += 8 + 2 * rows * width;
        rows = width / 2;
    }
    if (file[53] == 0 || at != size - 4 || !(senet_f32_(file + 19) >= 0 && senet_f32_(file + 19) < 1)) return damaged;
    opponent->file = file;
    return NULL;
}

/* Lists a board's inputs, and returns how many. It has 1 for the side to throw and 2 for the other, by square. */
static inline int senet_inputs_(const int *board, int *rows) {
    int n = 0, houses = 0;
    for (int side = 0; side < 2; side++) {
        int own = 1 + side, other = 2 - side, order = 0, chasers = 0, able[7] = {0}; /* how many pieces can go each distance */
        for (int square = 1; square <= 26; chasers += board[square++] == other) {
            if (board[square] != own) continue;
            int at = 26 * side + square - 1, next = square + 1;
            while (next <= 30 && board[next] != own) next++;
            int gap = next > 30 ? 0 : next == square + 1 && board[square + 2] == own ? 8 : senet_min_(next - square, 7);
            rows[n++] = SENET_GAP_ + 52 * gap + at;
            rows[n++] = SENET_ORDER_ + 52 * senet_min_(order++, 5) + at;
            rows[n++] = SENET_CHASE_ + 52 * senet_min_(chasers, 5) + at;
            for (int step = 1, to = square + 1; step <= 6 && to <= 26; step++, to++) {
                if (board[to] == other && (board[to - 1] == other || board[to + 1] == other)) {
                    if (step <= 3) rows[n++] = SENET_STOP_ + 52 * (step - 1) + at;
                } else if (board[to] != own) {
                    able[step] = senet_min_(able[step] + 1, 2);
                    if (board[to] == other) rows[n++] = SENET_HIT_ + 52 * senet_min_(step - 1, 3) + at;
                }
            }
        }
        rows[n++] = SENET_FREEDOM_ + 54 * side + 27 * (board[26] == own) + 9 * able[1] + 3 * able[2] + able[3];
    }
    for (int square = 26; square <= 30; square++) houses = 3 * houses + board[square];
    rows[n++] = SENET_HOUSES_ + houses;
    return n;
}

static inline void senet_add_(float *sums, int width, const unsigned char *row, float times) {
    for (const unsigned char *end = row + 2 * width; row < end; row += 2) *sums++ += times * (float)((row[0] | row[1] << 8) - (row[1] >> 7 << 16));
}

/* Returns how good a board is for the side to throw, from 0 to 1, given its squares and the other side's. It is -1 unless the
 * opponent is open, and each side has up to 7 pieces, each alone on a square from 1 to 30. */
static inline double senet_opponent_score(const senet_opponent *opponent, const int *mine, int mine_count, const int *theirs, int theirs_count) {
    const unsigned char *file = opponent->file;
    int board[31] = {0}, rows[SENET_ROWS_], lead = 0, height = SENET_INPUTS_;
    float sums[SENET_WIDEST_], units[SENET_WIDEST_ / 2] = {0};
    if (!file || mine_count < 0 || mine_count > 7 || theirs_count < 0 || theirs_count > 7) return -1;
    for (int i = 0; i < mine_count + theirs_count; i++) {
        int own = i < mine_count, square = own ? mine[i] : theirs[i - mine_count];
        if (square < 1 || square > 30 || board[square]) return -1;
        board[square] = 2 - own;
        lead += own ? -file[22 + square] : file[22 + square];
    }
    if (mine_count == 0 || theirs_count == 0) return mine_count == 0;
    int count = senet_inputs_(board, rows);
    rows[count++] = SENET_COUNT_ + 7 * (mine_count - 1) + theirs_count - 1;
    const unsigned char *at = file + 54;
    for (int layer = 0; layer < file[53]; layer++) {
        int width = (int)senet_u32_(at);
        float step = senet_f32_(at + 4);
        memset(sums, 0, sizeof sums);
        for (int i = 0; layer == 0 && i < count; i++) senet_add_(sums, width, at + 8 + 2 * width * rows[i], step);
        for (int i = 0; layer > 0 && i < height; i++) if (units[i] != 0) senet_add_(sums, width, at + 8 + 2 * width * i, step * units[i]);
        at += 8 + 2 * height * width;
        height = width / 2;
        for (int j = 0; j < height; j++) units[j] = sums[j] > -0.25f ? (sums[j] + 0.25f) * sums[height + j] : 0;
    }
    double total = 0, press = senet_f32_(file + 19);
    for (int j = 0; j < height; j++) total += units[j];
    double square = 64 + total * total, root = 8 + (total < 0 ? -total : total);
    for (int i = 0; i < 5; i++) root = (root + square / root) / 2; /* Newton's method, which spares the app a maths library */
    return (1 - press) * (0.5 + total / (2 * root)) + press * (0.5 + lead / (2.0 * ((lead < 0 ? -lead : lead) + 60)));
}

#endif
