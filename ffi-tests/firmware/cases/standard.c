/* The standard job in MEMORY bytes, the prime table's construction included. */
#include "../answers.h"
#include "../harness.h"

static const uint64_t board[] = STANDARD_BOARD;

static unsigned char memory[MEMORY];

/* The split that docs/embedding.md recommends. */
static size_t table_size(void) {
    const size_t whole = divnim_primes_size(STANDARD_HI);
    return whole <= MEMORY / 3 ? whole : MEMORY >= 4096 ? 64 : 0;
}

void run_case(void) {
    const size_t table = table_size();
    const divnim_primes *primes = NULL;
    divnim_sieve *sieve;
    divnim_counts counts;
    if (table > 0) CHECK_OK(divnim_primes_init(memory, table, STANDARD_HI, &primes));
    CHECK_OK(divnim_sieve_init(memory + table, MEMORY - table, primes, &sieve));
    CHECK_OK(divnim_sieve_set_progress(sieve, watch_progress, NULL));
    watch_begin();
    CHECK_OK(divnim_solve(sieve, STANDARD_LO, STANDARD_HI, board, LEN(board), &counts));
    watch_end();
    CHECK(counts.normal == STANDARD_NORMAL && counts.misere == STANDARD_MISERE);
}
