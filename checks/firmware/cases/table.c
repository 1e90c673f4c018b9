/* The whole prime table for 10^12. Building it reports no progress, so a watchdog must allow it. */
#include "../answers.h"
#include "../harness.h"

static unsigned char table[33 * 1024];

void run_case(void) {
    const divnim_primes *primes;
    CHECK_OK(divnim_primes_init(table, sizeof table, STANDARD_HI, &primes));
}
