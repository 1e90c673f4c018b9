// Part of divnim.hpp: Sprague-Grundy values under a rule of your own.
#include "standard.hpp"
#if defined(DIVNIM_DETAIL_CPP17) && !defined(DIVNIM_IMPARTIAL_HPP)
#define DIVNIM_IMPARTIAL_HPP

#include "guard.hpp"

namespace divnim::impartial {

/// The moves from one position, as a Rule lists them. It is valid until that returns.
class Moves {
public:
    Moves(const Moves &) = delete;
    Moves &operator=(const Moves &) = delete;

    /// Adds a move that leaves `parts`: none, one or several positions, which are then played side
    /// by side.
    void add(std::initializer_list<std::uint64_t> parts) {
        detail::check(divnim_impartial_moves_add(moves_, parts.begin(), parts.size()));
    }
    void add(const Numbers &parts) {
        detail::check(divnim_impartial_moves_add(moves_, parts.data(), parts.size()));
    }

private:
    friend class Game;
    explicit Moves(divnim_impartial_moves *moves) : moves_(moves) {}
    divnim_impartial_moves *moves_;
};

/// Adds each move from a position, the same ones whenever it is asked. It cancels by throwing: the
/// exception reaches the caller.
using Rule = std::function<void(std::uint64_t position, Moves &moves)>;

/// The move to play in a sum: position `index` goes from `from` to the parts `to`.
struct Move {
    MoveKind kind;
    Player winner;  ///< Who wins the sum, before the move.
    std::size_t index;
    std::uint64_t from;
    std::vector<std::uint64_t> to;
};

/// A game in which both players have the same moves and whoever cannot move loses, with the values
/// that have been found for it. It can be moved but not copied.
class Game {
public:
    /// Has room for `positions` positions in all.
    Game(std::uint32_t positions, Rule rule)
        : state_(new State{detail::Buffer(size(positions)), std::move(rule), {}, {}}) {
        State &state = *state_;
        detail::check(divnim_impartial_init(state.buffer.data(), state.buffer.size(),
                                            state.rule ? list : nullptr, &state, &state.handle));
    }

    /// The Sprague-Grundy value. The player to move loses just when it is 0.
    std::uint32_t value(std::uint64_t position) {
        State &state = detail::held(state_);
        std::uint32_t out;
        state.guard.check(divnim_impartial_value(state.handle, position, &out));
        return out;
    }

    /// Who wins the sum of `positions`.
    Player winner(const Numbers &positions) {
        State &state = detail::held(state_);
        divnim_player out;
        state.guard.check(
            divnim_impartial_winner(state.handle, positions.data(), positions.size(), &out));
        return static_cast<Player>(out);
    }

    /// The first move that wins, by index and then in the rule's order, or else the first of all.
    Move best_move(const Numbers &positions) {
        State &state = detail::held(state_);
        // Few moves leave more parts than this. For one that does, the listing is done again.
        for (std::vector<std::uint64_t> to(64);; to.resize(8 * to.size())) {
            divnim_impartial_move out;
            const divnim_status status = divnim_impartial_best_move(
                state.handle, positions.data(), positions.size(), to.data(), to.size(), &out);
            if (status == DIVNIM_ERROR_OUTPUT_TOO_SMALL) {
                state.guard = {};
                continue;
            }
            state.guard.check(status);
            to.resize(static_cast<std::size_t>(out.to_len));
            return {static_cast<MoveKind>(out.kind), static_cast<Player>(out.winner),
                    static_cast<std::size_t>(out.index), out.from, std::move(to)};
        }
    }

private:
    struct State {
        detail::Buffer buffer;
        Rule rule;
        detail::Guard guard;
        divnim_impartial *handle;
    };

    /// Refuses too many positions before their memory is asked for.
    static std::size_t size(std::uint32_t positions) {
        if (positions > DIVNIM_IMPARTIAL_MAX_POSITIONS) throw Error(DIVNIM_ERROR_BEYOND_LIMIT);
        return divnim_impartial_size(positions);
    }

    static std::int32_t list(void *context, std::uint64_t position,
                             divnim_impartial_moves *out) noexcept {
        State &state = *static_cast<State *>(context);
        Moves moves(out);
        return state.guard.run([&] { state.rule(position, moves); });
    }

    std::unique_ptr<State> state_;
};

}  // namespace divnim::impartial

#endif
