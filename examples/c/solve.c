#include <divnim.h>
#include <stdio.h> /* before <inttypes.h>, or newlib may lack PRIu64 */
#include <inttypes.h>

int main(void) {
    static unsigned char memory[DIVNIM_SIEVE_MIN_SIZE]; /* 2 KiB; more is only faster */
    const uint64_t board[] = {12, 16, 29, 24, 28};
    divnim_sieve *sieve;
    divnim_counts counts;
    divnim_status status = divnim_sieve_init(memory, sizeof memory, NULL, &sieve);
    if (status == DIVNIM_OK) status = divnim_solve(sieve, 10, 30, board, 5, &counts);
    if (status == DIVNIM_OK) printf("%" PRIu64 " %" PRIu64 "\n", counts.normal, counts.misere);
    else fprintf(stderr, "%s\n", divnim_strerror(status));
    return status;
}
