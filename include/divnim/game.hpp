// Part of divnim.hpp: DivNim, where a move replaces one number on the board by a proper divisor.
#ifndef DIVNIM_GAME_HPP
#define DIVNIM_GAME_HPP

#include "omega.hpp"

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

/// The Omega that a number must have to win when it is added to `board`.
inline unsigned winning_omega(const std::vector<std::uint64_t> &board, Play play = Play::normal) {
    std::uint8_t out;
    detail::check(divnim_winning_omega(board.data(), board.size(), detail::to_c(play), &out));
    return out;
}

/// Who wins with perfect play.
inline Player winner(const std::vector<std::uint64_t> &board, Play play = Play::normal) {
    divnim_player out;
    detail::check(divnim_winner(board.data(), board.size(), detail::to_c(play), &out));
    return static_cast<Player>(out);
}

/// The winning move of lowest index and smallest result, or else one that gives up little.
inline Move best_move(const std::vector<std::uint64_t> &board, Play play = Play::normal) {
    divnim_move out;
    detail::check(divnim_best_move(board.data(), board.size(), detail::to_c(play), &out));
    return detail::from_c(out);
}

/// Throws an Error that says why, unless entry `index` may be replaced by `to`.
inline void check_move(const std::vector<std::uint64_t> &board, std::size_t index,
                       std::uint64_t to) {
    detail::check(divnim_check_move(board.data(), board.size(), index, to));
}

}  // namespace divnim

#endif
