// What the HUD shows of a fight besides the player's kit: threats, tags on bodies, bosses and style.
#pragma once

#include "present/figures.hpp"

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace kheper {

/// A list that needs no heap. Any past its size are left out.
template <class Item, std::size_t Size>
class ShortList {
public:
    void add(const Item& item) {
        if (count_ < Size) {
            items_[count_++] = item;
        }
    }
    [[nodiscard]] std::span<const Item> all() const { return {items_.data(), count_}; }

private:
    std::array<Item, Size> items_{};
    std::size_t count_ = 0;
};

/// Something out of view that the player should know of.
struct EdgeSign {
    enum class Kind : std::uint8_t { wind_up, committed, shot, husk };

    Kind kind = Kind::wind_up;
    Vec2 way{0, 1};     ///< From the middle of the screen. What is behind is down.
    double urgency = 0; ///< From 0 to 1, when it is due.
};

/// A sign over a body that is in view.
struct BodyTag {
    enum class Kind : std::uint8_t { ward, open, charm, husk };

    Kind kind = Kind::ward;
    Vec2 at{};       ///< From (0, 0) at the picture's top left to (1, 1).
    double left = 1; ///< Of the ward, or of the time, from 1 to 0.
};

struct BossView {
    std::string_view title;
    double health = 1; ///< A share.
    std::optional<double> ward;
    std::optional<double> open; ///< The share of its time that a broken ward has still to be down.
};

struct StyleView {
    int rank = -1; ///< Below all ranks, the meter is not shown.
    int rank_count = 0;
    std::string_view title;
    double filled = 0;     ///< Toward the next rank.
    double multiplier = 1; ///< On the score, in a mode that has one.
};

struct FightView {
    ShortList<EdgeSign, 16> threats;
    ShortList<BodyTag, 24> tags;
    ShortList<BossView, 3> bosses;
    StyleView style;
};

FightView fight_view_of(const Viewer& viewer, const Figures& figures, const Camera& camera, double aspect,
                        double blend);

/// Only the threats, which need no figures.
ShortList<EdgeSign, 16> edge_signs_of(const Viewer& viewer, const Camera& camera, double aspect);

} // namespace kheper
