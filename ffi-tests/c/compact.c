/* divnim_solve_compact. */
#include "../check.h"

/* One of TopCoder's examples, with the window from 10 to 30. */
static const uint64_t board[] = {12, 16, 29, 24, 28};

/* There are 9592 primes up to 10^5 (OEIS A006880). */
static void any_buffer(size_t size, size_t offset) {
    guarded buffer = guarded_new(size, offset, offset % 2 ? 0xFF : -1);
    divnim_counts counts;
    CHECK_OK(divnim_solve_compact(buffer.data, size, 10, 30, board, 5, NULL, NULL, &counts));
    CHECK(counts.normal == 6 && counts.misere == 6);
    CHECK_OK(divnim_solve_compact(buffer.data, size, 1, 100000, NULL, 0, NULL, NULL, &counts));
    CHECK(counts.normal == 1 && counts.misere == 9592);
    guarded_free(buffer);
}

static int32_t cancel(void *calls, uint64_t done, uint64_t total) {
    ++*(int *)calls;
    return done <= total;
}

static void refusals_write_nothing(void) {
    enum { SIZE = DIVNIM_COMPACT_MIN_SIZE, DIRT = 0x5A };
    const uint64_t limit = UINT64_C(1) << 40, zero = 0;
    unsigned char buffer[SIZE];
    divnim_counts out;
    int calls = 0;
    const struct {
        divnim_status status;
        void *buffer;
        size_t size;
        uint64_t lo, hi;
        const uint64_t *board;
        size_t board_len;
        divnim_counts *out;
    } cases[] = {
        {DIVNIM_ERROR_NULL_POINTER, NULL, SIZE, 10, 30, board, 5, &out},
        {DIVNIM_ERROR_NULL_POINTER, buffer, SIZE, 10, 30, NULL, 5, &out},
        {DIVNIM_ERROR_NULL_POINTER, buffer, SIZE, 10, 30, board, 5, NULL},
        {DIVNIM_ERROR_BUFFER_TOO_SMALL, buffer, SIZE - 1, 10, 30, board, 5, &out},
        {DIVNIM_ERROR_LO_IS_ZERO, buffer, SIZE, 0, 30, board, 5, &out},
        {DIVNIM_ERROR_LO_ABOVE_HI, buffer, SIZE, 31, 30, NULL, 0, &out},
        {DIVNIM_ERROR_ZERO_ON_BOARD, buffer, SIZE, 10, 30, &zero, 1, &out},
        {DIVNIM_ERROR_BEYOND_LIMIT, buffer, SIZE, 13, 30, board, 5, &out},
        {DIVNIM_ERROR_BEYOND_LIMIT, buffer, SIZE, 10, 28, board, 5, &out},
        {DIVNIM_ERROR_BEYOND_LIMIT, buffer, SIZE, limit, limit, NULL, 0, &out},
        {DIVNIM_ERROR_BEYOND_LIMIT, buffer, SIZE, 1, UINT64_C(1) << 31, NULL, 0, &out},
        {DIVNIM_ERROR_BEYOND_LIMIT, buffer, SIZE, 1, UINT64_MAX, NULL, 0, &out},
    };
    memset(buffer, DIRT, sizeof buffer);
    memset(&out, DIRT, sizeof out);
    for (size_t i = 0; i < LEN(cases); i++) {
        CHECK(divnim_solve_compact(cases[i].buffer, cases[i].size, cases[i].lo, cases[i].hi,
                                   cases[i].board, cases[i].board_len, cancel, &calls,
                                   cases[i].out) == cases[i].status);
    }
    CHECK(calls == 0 && all_bytes_are(buffer, sizeof buffer, DIRT));

    /* The widest and highest window is taken on. */
    CHECK(divnim_solve_compact(buffer, SIZE, limit - INT32_MAX, limit - 1, NULL, 0, cancel, &calls,
                               &out) == DIVNIM_ERROR_CANCELLED);
    CHECK(calls == 1 && all_bytes_are(&out, sizeof out, DIRT));
}

int main(void) {
    for (size_t offset = 0; offset < 8; offset++) {
        any_buffer(DIVNIM_COMPACT_MIN_SIZE, offset);
        any_buffer(40000 + offset, offset);
    }
    refusals_write_nothing();
    return finish();
}
