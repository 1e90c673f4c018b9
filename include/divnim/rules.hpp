// Part of divnim.hpp: a game of your own, as a tree is expanded from it and as a search asks it.
#include "standard.hpp"
#if defined(DIVNIM_DETAIL_CPP17) && !defined(DIVNIM_RULES_HPP)
#define DIVNIM_RULES_HPP

#include <algorithm>
#include <optional>

#include "guard.hpp"

namespace divnim::detail {
class RulesRelay;
}

namespace divnim::tree {

/// Any number of words, which mean what the game wants them to.
using Position = std::vector<std::uint64_t>;

/// One for each player.
using Payoffs = std::vector<std::int64_t>;

/// The moves from one position, as Rules::moves lists them. It is valid until that returns.
class Moves {
public:
    Moves(const Moves &) = delete;
    Moves &operator=(const Moves &) = delete;

    /// Adds a move to `position`, in which `player` is to move.
    void add(std::uint32_t player, const Position &position) {
        detail::check(divnim_tree_moves_add(moves_, player, position.data(), position.size()));
    }

private:
    friend class detail::RulesRelay;
    explicit Moves(divnim_tree_moves *moves) : moves_(moves) {}
    divnim_tree_moves *moves_;
};

/// A game, as Tree::expand and a Search ask about it. An exception ends the job and reaches the
/// caller.
class Rules {
public:
    virtual ~Rules() = default;

    /// Adds each position that `player` can move to. If there is none, the game is over.
    virtual void moves(std::uint32_t player, const Position &position, Moves &moves) = 0;

    /// Scores a position in which `player` has no move, or at which a search reaches its depth.
    virtual Payoffs payoffs(std::uint32_t player, const Position &position) = 0;
};

}  // namespace divnim::tree

namespace divnim::detail {

/// The two C callbacks, and their context.
class RulesRelay : public Guard {
public:
    RulesRelay(tree::Rules &rules, std::uint32_t players) : rules_(rules), players_(players) {}

    static std::int32_t moves(void *context, std::uint32_t player, const std::uint64_t *words,
                              std::size_t len, divnim_tree_moves *out) noexcept {
        auto &self = *static_cast<RulesRelay *>(context);
        tree::Moves list(out);
        return self.run([&] { self.rules_.moves(player, self.position(words, len), list); });
    }

    static std::int32_t payoffs(void *context, std::uint32_t player, const std::uint64_t *words,
                                std::size_t len, std::int64_t *out) noexcept {
        auto &self = *static_cast<RulesRelay *>(context);
        return self.run([&] {
            const tree::Payoffs paid = self.rules_.payoffs(player, self.position(words, len));
            if (paid.size() != self.players_) throw Error(DIVNIM_ERROR_MALFORMED_TREE);
            std::copy(paid.begin(), paid.end(), out);
        });
    }

private:
    const tree::Position &position(const std::uint64_t *words, std::size_t len) {
        position_.assign(words, words + len);
        return position_;
    }

    tree::Rules &rules_;
    std::uint32_t players_;
    tree::Position position_;
};

inline std::optional<std::uint32_t> unless_none(std::uint32_t number) {
    return number == DIVNIM_TREE_NONE ? std::nullopt : std::optional(number);
}

}  // namespace divnim::detail

#endif
