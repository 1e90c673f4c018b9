/* Calls divnim and another Rust library. */
#include <divnim.h>

uint32_t neighbour_digits(uint64_t number);

int main(void) {
    uint8_t omega;
    return divnim_omega(1024, &omega) != DIVNIM_OK || omega != 10 || neighbour_digits(1024) != 4;
}
