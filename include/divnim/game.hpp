// Part of divnim.hpp: DivNim, where a move replaces one number on the board by a proper divisor.
#include "standard.hpp"
#if defined(DIVNIM_DETAIL_CPP17) && !defined(DIVNIM_GAME_HPP)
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
inline Counts solve(Sieve &sieve, std::uint64_t lo, std::uint64_t hi, const Numbers &board) {
    divnim_counts out;
    sieve.call(divnim_solve, lo, hi, board.data(), board.size(), &out);
    return {out.normal, out.misere};
}

/// Begins the same in short steps. The sieve keeps a copy of the board. Any other job on the sieve
/// abandons this one.
inline void solve_begin(Sieve &sieve, std::uint64_t lo, std::uint64_t hi, const Numbers &board) {
    std::vector<std::uint64_t> copy(board.begin(), board.end());
    sieve.call(divnim_solve_begin, lo, hi, copy.data(), copy.size());
    sieve.board_.swap(copy);
}

/// Works for a short while, and returns the counts once they are known.
inline std::optional<Counts> solve_step(Sieve &sieve) {
    divnim_counts out;
    if (!sieve.call(divnim_solve_step, &out)) return std::nullopt;
    return Counts{out.normal, out.misere};
}

/// As solve, among the numbers that `histogram` describes.
inline Counts solve_histogram(const Histogram &histogram, const Numbers &board) {
    divnim_counts out;
    detail::check(divnim_solve_histogram(histogram.data(), board.data(), board.size(), &out));
    return {out.normal, out.misere};
}

/// As solve, in buffers of its own and by the fastest method that fits.
inline Counts solve(std::uint64_t lo, std::uint64_t hi, const Numbers &board,
                    const Options &options = {}) {
    divnim_route route;
    detail::check(
        divnim_solve_route(lo, hi, board.data(), board.size(), options.memory, 1, &route));
    if (!divnim_route_is_one_sieve(&route, lo, hi)) {
        return solve_histogram(detail::follow(route, options.progress), board);
    }
    Sieve sieve = Sieve::with_size(static_cast<std::size_t>(route.size));
    sieve.set_progress(options.progress);
    return solve(sieve, lo, hi, board);
}

}  // namespace divnim

#endif
