/* DivNim with several added numbers through the C ABI. */
#include "../check.h"

int main(void) {
    /* The numbers 1 to 4. Two of them win in normal play if their heights are equal. In misere play
     * the same holds for 4 4, but otherwise one must be 1 and the other prime. */
    const uint64_t histogram[64] = {1, 2, 1}, zero = 0;
    divnim_counts counts;
    CHECK_OK(divnim_solve_boards(histogram, NULL, 0, 2, 0, &counts));
    CHECK(counts.normal == 6 && counts.misere == 5);
    CHECK_OK(divnim_solve_boards(histogram, NULL, 0, 2, 4, &counts));
    CHECK(counts.normal == 2 && counts.misere == 1);

    memset(&counts, GUARD_BYTE, sizeof counts);
    CHECK(divnim_solve_boards(histogram, NULL, 0, UINT64_MAX, 0, &counts) ==
          DIVNIM_ERROR_COUNT_TOO_LARGE);
    CHECK(divnim_solve_boards(histogram, &zero, 1, 2, 0, &counts) == DIVNIM_ERROR_ZERO_ON_BOARD);
    CHECK(divnim_solve_boards(NULL, NULL, 0, 2, 0, &counts) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(divnim_solve_boards(histogram, NULL, 0, 2, 0, NULL) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(all_bytes_are(&counts, sizeof counts, GUARD_BYTE));
    return finish();
}
