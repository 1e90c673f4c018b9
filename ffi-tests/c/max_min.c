/* Max and Min through the C ABI. */
#include "../check.h"

static const divnim_max_min_pair max[] = {{2, 3}, {3, 2}, {7, 6}}, min[] = {{3, 10}, {10, 3}};

static divnim_status play(guarded buffer, size_t max_len, divnim_max_min_result *out) {
    return divnim_max_min_winner(buffer.data, buffer.size, max, max_len, min, LEN(min), out);
}

int main(void) {
    divnim_max_min_result result;
    guarded buffer;
    for (size_t offset = 0; offset < 16; offset++) {
        buffer = guarded_new(divnim_max_min_size(LEN(min)), offset, offset % 2 ? 0xFF : -1);
        CHECK_OK(play(buffer, 2, &result));
        CHECK(result.winner == DIVNIM_SECOND && result.index == 0);
        CHECK_OK(play(buffer, 3, &result));
        CHECK(result.winner == DIVNIM_FIRST && result.index == 2);
        guarded_free(buffer);
    }

    buffer = guarded_new(31, 0, -1);
    memset(&result, GUARD_BYTE, sizeof result);
    CHECK(play(buffer, 2, &result) == DIVNIM_ERROR_BUFFER_TOO_SMALL);
    CHECK(play(buffer, 0, &result) == DIVNIM_ERROR_NO_PAIRS);
    CHECK(play(buffer, SIZE_MAX, &result) == DIVNIM_ERROR_BEYOND_LIMIT);
    CHECK(play(buffer, 2, NULL) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(divnim_max_min_winner(NULL, 64, max, 1, min, 1, &result) == DIVNIM_ERROR_NULL_POINTER);
    CHECK(all_bytes_are(&result, sizeof result, GUARD_BYTE));
    guarded_free(buffer);
    CHECK(divnim_max_min_size(SIZE_MAX) == SIZE_MAX);
    return finish();
}
