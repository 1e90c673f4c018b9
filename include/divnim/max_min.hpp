// Part of divnim.hpp: Max and Min (Codeforces 566G).
#include "standard.hpp"
#if defined(DIVNIM_DETAIL_CPP17) && !defined(DIVNIM_MAX_MIN_HPP)
#define DIVNIM_MAX_MIN_HPP

#include "common.hpp"

namespace divnim::max_min {

/// What a move adds to x and y, or subtracts from them.
using Pair = divnim_max_min_pair;

/// Who wins, and how.
struct Result {
    Player winner;      ///< Max is Player::first, and Min is Player::second.
    std::size_t index;  ///< If Max wins, the first of his pairs that wins if he always plays it.
};

/// Who wins when Max and Min have these pairs.
inline Result winner(const std::vector<Pair> &max_pairs, const std::vector<Pair> &min_pairs) {
    const detail::Buffer buffer(divnim_max_min_size(min_pairs.size()));
    divnim_max_min_result out;
    detail::check(divnim_max_min_winner(buffer.data(), buffer.size(), max_pairs.data(),
                                        max_pairs.size(), min_pairs.data(), min_pairs.size(),
                                        &out));
    return {static_cast<Player>(out.winner), static_cast<std::size_t>(out.index)};
}

}  // namespace divnim::max_min

#endif
