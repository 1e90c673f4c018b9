// The centipede game, built node by node and solved by backward induction.
#include <iostream>

#include "divnim.hpp"

int main() {
    using divnim::tree::Tree;
    const std::vector<divnim::tree::Payoffs> downs = {{1, 1}, {0, 4}, {3, 3}};

    Tree tree(2, 7, 0);
    std::vector<std::uint32_t> turns;
    std::optional<std::uint32_t> last;
    for (const auto &down : downs) {
        last = tree.add_decision(last, turns.size() % 2);
        tree.add_leaf(last, down);
        turns.push_back(*last);
    }
    tree.add_leaf(last, {2, 5});
    tree.solve();

    for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
        const auto node = tree.node(*turn);
        const auto value = tree.value(*turn);
        std::cout << "Player " << *node.player + 1 << " goes "
                  << (node.best_child == node.first_child ? "down" : "across") << ": (" << value[0]
                  << ", " << value[1] << ")\n";
    }
}
