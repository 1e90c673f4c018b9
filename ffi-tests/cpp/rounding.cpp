// The optimised library is exact in every rounding mode, and its callbacks find the mode unchanged.
// primesieve counts 3613 primes in the window.
#include <cfenv>

#include "../check.h"
#include "divnim.hpp"

int main() {
    const std::uint64_t hi = 1000000000000;
    for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST}) {
        CHECK(std::fesetround(mode) == 0);
        divnim::Options options;
        options.progress = [=](std::uint64_t, std::uint64_t) { CHECK(std::fegetround() == mode); };
        CHECK(divnim::solve(hi - 100000, hi, {}, options).misere == 3613);
        CHECK(divnim::prefix_histogram(100, options.progress)[1] == 25);
        CHECK(divnim::prefix_histogram(1000000, options.progress)[1] == 78498);
        CHECK(std::fegetround() == mode);
    }
    return finish();
}
