/* The six examples of TopCoder's DivNim (SRM 845), in the smallest buffer and with no table. */
#include "../harness.h"

static const struct {
    uint64_t lo, hi, board[5];
    size_t board_len;
    divnim_counts expected;
} examples[] = {
    {1, 12, {0}, 0, {1, 5}},
    {12, 12, {12, 12, 12, 12, 12}, 5, {1, 1}},
    {10, 30, {12, 16, 29, 24, 28}, 5, {6, 6}},
    {1, 12, {1, 1, 1}, 3, {1, 5}},
    {1, 30, {4, 8}, 2, {10, 10}},
    {1, 30, {4, 7, 8}, 3, {1, 1}},
};

static unsigned char window[DIVNIM_SIEVE_MIN_SIZE];

void run_case(void) {
    divnim_sieve *sieve;
    CHECK_OK(divnim_sieve_init(window, sizeof window, NULL, &sieve));
    for (size_t i = 0; i < LEN(examples); i++) {
        divnim_counts counts;
        CHECK_OK(divnim_solve(sieve, examples[i].lo, examples[i].hi, examples[i].board,
                              examples[i].board_len, &counts));
        CHECK(counts.normal == examples[i].expected.normal);
        CHECK(counts.misere == examples[i].expected.misere);
    }
}
