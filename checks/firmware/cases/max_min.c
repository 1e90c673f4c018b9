/* Max's (3, 3) is below (3.5, 3.5), the mean of Min's pairs, so Min wins. With (4, 4) Max does. */
#include "../harness.h"

static const divnim_max_min_pair max[] = {{3, 3}, {4, 4}}, min[] = {{1, 6}, {6, 1}};

static unsigned char buffer[DIVNIM_MAX_MIN_SIZE(LEN(min))];

void run_case(void) {
    divnim_max_min_result result;
    CHECK_OK(divnim_max_min_winner(buffer, sizeof buffer, max, 1, min, LEN(min), &result));
    CHECK(result.winner == DIVNIM_SECOND);
    CHECK_OK(divnim_max_min_winner(buffer, sizeof buffer, max, 2, min, LEN(min), &result));
    CHECK(result.winner == DIVNIM_FIRST);
}
