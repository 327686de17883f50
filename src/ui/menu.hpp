#pragma once

#include "render/canvas.hpp"

#include <functional>
#include <optional>

namespace kheper {

struct MenuItem {
    std::string label;
    std::string value;               ///< Shown at the right.
    std::function<void()> choose;    ///< None for a setting with a range, or for a line that is only read.
    std::function<void(int)> adjust; ///< Takes -1 or 1.
};

/// One screen of a menu. It is made afresh from the game's state whenever it is needed.
struct MenuPage {
    std::string heading;
    std::string subheading;
    std::string figure; ///< A result, shown large.
    std::vector<std::pair<std::string, std::string>> facts;
    std::vector<MenuItem> items;
};

/// Which item of a page is chosen, by keys or by pointer, and how a page is drawn.
class Menu {
public:
    void draw(Canvas& canvas, const MenuPage& page) const;

    void reset() { selected_ = 0; }
    void move(const MenuPage& page, int by);
    void adjust(const MenuPage& page, int by) const;
    void choose(const MenuPage& page) const;
    /// `at` is in the canvas's units.
    void point(const MenuPage& page, const Vec2& at);
    void click(const MenuPage& page, const Vec2& at);

private:
    [[nodiscard]] int first_shown(const MenuPage& page) const;
    [[nodiscard]] std::optional<int> item_at(const MenuPage& page, const Vec2& at) const;

    int selected_ = 0;
};

} // namespace kheper
