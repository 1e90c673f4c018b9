// Part of divnim.hpp: DivNim, where a move replaces one number on the board by a proper divisor.
#ifndef DIVNIM_GAME_HPP
#define DIVNIM_GAME_HPP

#include "omega.hpp"
#include "play.hpp"

namespace divnim {

/// How many numbers win in `normal` and in `misere` play.
struct Counts {
    std::uint64_t normal;
    std::uint64_t misere;

    friend bool operator==(const Counts &a, const Counts &b) {
        return a.normal == b.normal && a.misere == b.misere;
    }
    friend bool operator!=(const Counts &a, const Counts &b) { return !(a == b); }
};

/// Counts the N from `lo` to `hi` that, added to `board`, win against an opponent who moves first.
inline Counts solve(Sieve &sieve, std::uint64_t lo, std::uint64_t hi,
                    const std::vector<std::uint64_t> &board) {
    divnim_counts out;
    sieve.call(divnim_solve, lo, hi, board.data(), board.size(), &out);
    return {out.normal, out.misere};
}

/// The same, among the numbers that `histogram` describes.
inline Counts solve_histogram(const Histogram &histogram, const std::vector<std::uint64_t> &board) {
    divnim_counts out;
    detail::check(divnim_solve_histogram(histogram.data(), board.data(), board.size(), &out));
    return {out.normal, out.misere};
}

/// The same, in buffers of its own and by the fastest method that fits.
inline Counts solve(std::uint64_t lo, std::uint64_t hi, const std::vector<std::uint64_t> &board,
                    const Options &options = {}) {
    auto sieve = detail::sieve_if_best(lo, hi, options);
    if (sieve) return solve(*sieve, lo, hi, board);
    // Refused now, and not after a long count.
    if (std::count(board.begin(), board.end(), 0u) > 0) throw Error(DIVNIM_ERROR_ZERO_ON_BOARD);
    return solve_histogram(detail::by_prefixes(lo, hi, options.progress), board);
}

}  // namespace divnim

#endif
