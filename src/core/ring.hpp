#pragma once

#include <array>
#include <ranges>

namespace kheper {

/// The newest `Size` of a stream. An item's place is used again as it was left, so its vectors keep their room.
template <class Item, std::size_t Size>
class Ring {
public:
    /// In place of the oldest, if it is full.
    Item& add() {
        first_ += count() == Size ? 1 : 0;
        return items_[end_++ % Size];
    }
    void drop_oldest() { ++first_; }
    void clear() { first_ = end_ = 0; }

    [[nodiscard]] std::size_t count() const { return end_ - first_; }
    [[nodiscard]] Item& oldest() { return items_[first_ % Size]; }
    /// From the oldest.
    [[nodiscard]] auto items() const {
        return std::views::iota(first_, end_) |
               std::views::transform([this](std::size_t place) -> const Item& { return items_[place % Size]; });
    }

private:
    std::array<Item, Size> items_{};
    std::size_t first_ = 0;
    std::size_t end_ = 0;
};

} // namespace kheper
