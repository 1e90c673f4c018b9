// A stress test for a contest solution: put your own DivNim class in place of this one.
#include <divnim.hpp>
#include <iostream>
#include <random>

class DivNim {
    static int height(long long n) {
        int factors = 0;
        for (long long divisor = 2; divisor * divisor <= n; divisor++) {
            for (; n % divisor == 0; n /= divisor) factors++;
        }
        return factors + (n > 1);
    }

public:
    std::vector<int> solve(long long lo, long long hi, std::vector<long long> board) {
        int sum = 0, tallest = 0;
        for (long long x : board) {
            sum ^= height(x);
            tallest = std::max(tallest, height(x));
        }
        std::vector<int> wins(2);
        for (long long n = lo; n <= hi; n++) {
            const int added = height(n);
            wins[0] += sum == added;
            wins[1] += (sum ^ added) == (std::max(tallest, added) <= 1 ? 1 : 0);
        }
        return wins;
    }
};

int main() {
    std::mt19937_64 random(845);
    const int rounds = 500;
    for (int round = 0; round < rounds; round++) {
        const std::uint64_t lo = 1 + random() % (1u << (round % 20)), hi = lo + random() % 200;
        std::vector<std::uint64_t> board(random() % 5);
        for (std::uint64_t &x : board) x = lo + random() % (hi - lo + 1);

        const divnim::Counts right = divnim::solve(lo, hi, board);
        const std::vector<int> yours = DivNim().solve(
            static_cast<long long>(lo), static_cast<long long>(hi), {board.begin(), board.end()});
        if (yours != std::vector{static_cast<int>(right.normal), static_cast<int>(right.misere)}) {
            std::cout << "They differ. To see why, run: divnim solve --explain " << lo << ' ' << hi;
            for (std::uint64_t x : board) std::cout << ' ' << x;
            std::cout << '\n';
            return 1;
        }
    }
    std::cout << rounds << " cases agree\n";
}
