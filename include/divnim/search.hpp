// Part of divnim.hpp: alpha-beta.
#include "standard.hpp"
#if defined(DIVNIM_DETAIL_CPP17) && !defined(DIVNIM_SEARCH_HPP)
#define DIVNIM_SEARCH_HPP

#include <optional>

#include "rules.hpp"

namespace divnim::tree {

/// What a search has found; see divnim_search_result.
struct Verdict {
    std::int64_t value;
    std::optional<std::uint32_t> choice;
    Position position;
    std::uint32_t player;
    std::uint64_t scored;
    bool is_exact;
};

/// Alpha-beta for two players, which keeps only the moves along its current line. Player 0 raises
/// the first of the two payoffs, and player 1 lowers it. It can be moved but not copied.
class Search {
public:
    /// The depth that is no limit.
    static constexpr std::uint32_t to_the_end = DIVNIM_SEARCH_TO_THE_END;

    /// Has room for lines of up to `depth` moves, where a position has up to `moves` moves and
    /// `words` words. The rules must outlive it.
    Search(Rules &rules, std::uint32_t depth, std::uint32_t moves, std::size_t words)
        : state_(new State{detail::Buffer(divnim_search_size(depth, moves, words)), {rules, 2}, {}}) {
        auto &[buffer, relay, handle] = *state_;
        detail::check(divnim_search_init(buffer.data(), buffer.size(), relay.moves, relay.payoffs,
                                         &relay, &handle));
    }

    /// Searches from `position`, with `player` to move. The positions that are `depth` moves away
    /// are scored even if the game is not over there.
    Verdict solve(std::uint32_t player, const Position &position, std::uint32_t depth = to_the_end) {
        begin(player, position, depth);
        for (;;) {
            if (auto verdict = step()) return *std::move(verdict);
        }
    }

    /// The same in short steps, of which the last gives the verdict. You may stop at any time.
    void begin(std::uint32_t player, const Position &position, std::uint32_t depth = to_the_end) {
        detail::check(divnim_search_begin(detail::held(state_).handle, player, position.data(),
                                          position.size(), depth));
    }

    std::optional<Verdict> step() {
        State &state = detail::held(state_);
        divnim_search_result out;
        const divnim_status status = divnim_search_step(state.handle, &out);
        if (status == DIVNIM_PENDING) return std::nullopt;
        state.relay.check(status);
        return Verdict{out.value,  detail::unless_none(out.choice),
                       Position(out.position, out.position + out.position_len),
                       out.player, out.scored, out.is_exact != 0};
    }

private:
    struct State {
        detail::Buffer buffer;
        detail::RulesRelay relay;
        divnim_search *handle;
    };

    std::unique_ptr<State> state_;
};

}  // namespace divnim::tree

#endif
