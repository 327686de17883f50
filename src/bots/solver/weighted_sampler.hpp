#pragma once

#include "core/random.hpp"

namespace kheper {

/// Keeps one of all that are offered, each with a chance in proportion to its weight.
template <class Item>
class WeightedSampler {
public:
    WeightedSampler(Random& random, Item otherwise) : winner(otherwise), random_(random) {}

    void offer(const Item& item, double weight) {
        total_ += weight;
        if (weight > 0 && random_.chance(weight / total_)) {
            winner = item;
        }
    }

    Item winner;

private:
    Random& random_;
    double total_ = 0;
};

} // namespace kheper
