// Max and Min: Min needs a mix of her pairs to beat (3, 3), and no mix beats (4, 3).
#include <iostream>

#include "divnim.hpp"

int main() {
    const std::vector<divnim::max_min::Pair> min_pairs = {{1, 6}, {6, 1}};
    std::vector<divnim::max_min::Pair> max_pairs;
    for (const divnim::max_min::Pair pair : {divnim::max_min::Pair{3, 3}, {4, 3}}) {
        max_pairs.push_back(pair);
        const auto [winner, index] = divnim::max_min::winner(max_pairs, min_pairs);
        if (winner == divnim::Player::first) {
            const auto [x, y] = max_pairs[index];
            std::cout << "Max wins with (" << x << ", " << y << ")\n";
        } else {
            std::cout << "Min wins\n";
        }
    }
}
