/* The histogram of the last thousand numbers below 2^64, with no table. */
#include "../answers.h"
#include "../harness.h"

static const uint16_t expected[64] = TOP_HISTOGRAM;

static unsigned char window[8192];
static uint64_t histogram[64];

void run_case(void) {
    divnim_sieve *sieve;
    CHECK_OK(divnim_sieve_init(window, sizeof window, NULL, &sieve));
    CHECK_OK(divnim_sieve_set_progress(sieve, watch_progress, NULL));
    watch_begin();
    CHECK_OK(divnim_omega_histogram(sieve, TOP_LO, TOP_HI, histogram));
    watch_end();
    for (size_t i = 0; i < LEN(expected); i++) CHECK(histogram[i] == expected[i]);
}
