/* The prime table, the sieve and DivNim's counts, in every kind of buffer. */
#include "../check.h"

#define TOP UINT64_C(1000000000000)

static uint8_t omega_by_trial(uint64_t n) {
    uint8_t omega = 0;
    for (uint64_t divisor = 2; divisor * divisor <= n; divisor++) {
        for (; n % divisor == 0; n /= divisor) omega++;
    }
    return (uint8_t)(omega + (n > 1));
}

enum { LO = 99000000, WIDTH = 3000, HI = LO + WIDTH - 1 };
static uint8_t omegas[WIDTH];
static uint64_t histogram[64];

static void check_answers(size_t table_size, size_t sieve_size, size_t offset, int dirt) {
    guarded table = guarded_new(table_size, offset, dirt);
    guarded cells = guarded_new(sieve_size, offset, dirt);
    guarded out = guarded_new(WIDTH, offset, dirt);
    const divnim_primes *primes = NULL;
    const uint64_t board[] = {LO + 5, 12, HI};
    divnim_sieve *sieve;
    divnim_counts counts;
    uint64_t got[64];
    if (table_size > 0) CHECK_OK(divnim_primes_init(table.data, table.size, HI, &primes));
    CHECK_OK(divnim_sieve_init(cells.data, cells.size, primes, &sieve));
    CHECK_OK(divnim_omega_fill(sieve, LO, HI, out.data, out.size));
    CHECK(memcmp(out.data, omegas, WIDTH) == 0);
    CHECK_OK(divnim_omega_histogram(sieve, LO, HI, got));
    CHECK(memcmp(got, histogram, sizeof got) == 0);
    CHECK_OK(divnim_solve(sieve, LO, HI, board, LEN(board), &counts));
    CHECK(counts.normal == histogram[omegas[5] ^ 3 ^ omegas[WIDTH - 1]]);
    CHECK(counts.misere == counts.normal);
    guarded_free(out);
    guarded_free(cells);
    guarded_free(table);
}

static void any_buffer_gives_the_same_answers(void) {
    for (size_t i = 0; i < WIDTH; i++) histogram[omegas[i] = omega_by_trial(LO + i)]++;
    for (size_t offset = 0; offset < 65; offset += offset < 9 ? 1 : 27) {
        const int dirt = offset % 3 == 0 ? -1 : offset % 3 == 1 ? 0xFF : 0;
        check_answers(divnim_primes_size(HI), divnim_sieve_size(LO, HI), offset, dirt);
        check_answers(64, 5000, offset, dirt);
        check_answers(0, DIVNIM_SIEVE_MIN_SIZE, offset, dirt);
    }
}

/* primesieve counts 3613 primes in the standard window. */
static void static_arrays_serve_the_original_limits(void) {
    static unsigned char table[DIVNIM_TOPCODER_PRIMES_SIZE], cells[DIVNIM_TOPCODER_SIEVE_SIZE];
    const divnim_primes *primes;
    divnim_sieve *sieve;
    divnim_counts counts;
    CHECK(sizeof table >= divnim_primes_size(TOP));
    CHECK(sizeof cells >= divnim_sieve_size(TOP - 100000, TOP));
    CHECK(sizeof table + sizeof cells <= 640 * 1024);
    CHECK_OK(divnim_primes_init(table, sizeof table, TOP, &primes));
    CHECK_OK(divnim_sieve_init(cells, sizeof cells, primes, &sieve));
    CHECK_OK(divnim_solve(sieve, TOP - 100000, TOP, NULL, 0, &counts));
    CHECK(counts.normal == 0 && counts.misere == 3613);
}

static void a_failed_init_gives_null_and_writes_nothing_else(void) {
    guarded buffer = guarded_new(DIVNIM_SIEVE_MIN_SIZE, 1, 7);
    const divnim_primes *primes = (const divnim_primes *)buffer.data;
    divnim_sieve *sieve = (divnim_sieve *)buffer.data;
    CHECK(divnim_primes_init(buffer.data, 3, 100, &primes) == DIVNIM_ERROR_BUFFER_TOO_SMALL);
    CHECK(divnim_sieve_init(buffer.data, buffer.size - 1, NULL, &sieve) ==
          DIVNIM_ERROR_BUFFER_TOO_SMALL);
    CHECK(primes == NULL && sieve == NULL);
    CHECK(divnim_primes_init(NULL, 100, 100, &primes) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(divnim_primes_init(buffer.data, 100, 100, NULL) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(divnim_sieve_init(NULL, buffer.size, NULL, &sieve) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(divnim_sieve_init(buffer.data, buffer.size, NULL, NULL) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(all_bytes_are(buffer.data, buffer.size, 7));
    CHECK(divnim_sieve_size(0, 0) >= DIVNIM_SIEVE_MIN_SIZE);
    CHECK(divnim_sieve_size(9, 1) >= DIVNIM_SIEVE_MIN_SIZE);
    CHECK_OK(divnim_primes_init(buffer.data, divnim_primes_size(0), 0, &primes));
    guarded_free(buffer);
}

static void a_rejected_call_writes_nothing(divnim_sieve *sieve) {
    const uint64_t board[] = {3, 0};
    struct {
        divnim_counts counts;
        uint64_t histogram[64];
        uint8_t omegas[8];
    } out;
    memset(&out, 7, sizeof out);
    CHECK(divnim_solve(sieve, 0, 9, board, 1, &out.counts) == DIVNIM_ERROR_LO_IS_ZERO);
    CHECK(divnim_solve(sieve, 9, 8, board, 1, &out.counts) == DIVNIM_ERROR_LO_ABOVE_HI);
    CHECK(divnim_solve(sieve, 1, 9, board, 2, &out.counts) == DIVNIM_ERROR_ZERO_ON_BOARD);
    CHECK(divnim_solve(sieve, 1, 9, board, SIZE_MAX, &out.counts) == DIVNIM_ERROR_BEYOND_LIMIT);
    CHECK(divnim_solve(NULL, 1, 9, board, 1, &out.counts) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(divnim_solve(sieve, 1, 9, NULL, 1, &out.counts) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(divnim_solve(sieve, 1, 9, board, 1, NULL) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(divnim_omega_histogram(sieve, 0, 9, out.histogram) == DIVNIM_ERROR_LO_IS_ZERO);
    CHECK(divnim_omega_histogram(NULL, 1, 9, out.histogram) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(divnim_omega_histogram(sieve, 1, UINT64_MAX, NULL) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(divnim_omega_fill(sieve, 1, 9, out.omegas, 8) == DIVNIM_ERROR_OUTPUT_TOO_SMALL);
    CHECK(divnim_omega_fill(sieve, 1, UINT64_MAX, out.omegas, 8) == DIVNIM_ERROR_OUTPUT_TOO_SMALL);
    CHECK(divnim_omega_fill(sieve, 2, 1, out.omegas, 8) == DIVNIM_ERROR_LO_ABOVE_HI);
    CHECK(divnim_omega_fill(sieve, 1, 8, NULL, 8) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(divnim_sieve_estimate(sieve, 2, 1, out.histogram) == DIVNIM_ERROR_LO_ABOVE_HI);
    CHECK(divnim_sieve_estimate(sieve, 1, 2, NULL) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(divnim_sieve_set_progress(NULL, NULL, NULL) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(all_bytes_are(&out, sizeof out, 7));
}

typedef struct listener {
    divnim_sieve *sieve;
    int calls_left;
} listener;

static int32_t reenter_then_cancel(void *context, uint64_t done, uint64_t total) {
    listener *self = context;
    uint64_t unused[64];
    CHECK(done <= total && total == WIDTH);
    CHECK(divnim_omega_histogram(self->sieve, 1, 9, unused) == DIVNIM_ERROR_BUSY);
    CHECK(divnim_sieve_set_progress(self->sieve, NULL, NULL) == DIVNIM_ERROR_BUSY);
    return --self->calls_left == 0;
}

static void a_callback_can_cancel_but_not_reenter(divnim_sieve *sieve) {
    listener self = {NULL, 3};
    uint64_t got[64];
    self.sieve = sieve;
    CHECK_OK(divnim_sieve_set_progress(sieve, reenter_then_cancel, &self));
    CHECK(divnim_omega_histogram(sieve, LO, HI, got) == DIVNIM_ERROR_CANCELLED);
    CHECK_OK(divnim_sieve_set_progress(sieve, NULL, NULL));
    CHECK_OK(divnim_omega_histogram(sieve, LO, HI, got));
    CHECK(memcmp(got, histogram, sizeof got) == 0 && self.calls_left == 0);
}

int main(void) {
    unsigned char cells[DIVNIM_SIEVE_MIN_SIZE];
    divnim_sieve *sieve;
    any_buffer_gives_the_same_answers();
    static_arrays_serve_the_original_limits();
    a_failed_init_gives_null_and_writes_nothing_else();
    CHECK_OK(divnim_sieve_init(cells, sizeof cells, NULL, &sieve));
    a_rejected_call_writes_nothing(sieve);
    a_callback_can_cancel_but_not_reenter(sieve);
    return finish();
}
