// Prints what main.c prints, through the C++ headers.
#include <divnim.hpp>
#include <divnim/topcoder.hpp>
#include <iostream>

int main() {
    const long long hi = 1'000'000'000'000;
    const auto counts = DivNim().solve(hi - 100'000, hi, {});
    std::cout << counts.at(0) << ' ' << counts.at(1) << '\n';
}
