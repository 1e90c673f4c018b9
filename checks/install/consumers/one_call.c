/* Calls one small function, and should link no other. */
#include <divnim.h>

int main(void) {
    const uint64_t piles[] = {1, 1};
    divnim_player winner;
    return divnim_nim_winner(piles, 2, DIVNIM_NORMAL, &winner) != DIVNIM_OK ||
           winner != DIVNIM_SECOND;
}
