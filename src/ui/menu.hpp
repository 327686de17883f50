#pragma once

#include "platform/input.hpp"
#include "render/canvas.hpp"

#include <functional>
#include <optional>

namespace kheper {

struct MenuItem {
    std::string label;
    std::string value;   ///< Shown at the right.
    std::string help;    ///< Shown while it is selected.
    double gauge = -1;   ///< From 0 to 1 under its value; negative for none.
    bool is_dim = false; ///< Choosing it would do nothing.
    std::function<void()> choose;
    std::function<void(int)> adjust;                 ///< Takes -1 or 1.
    std::function<void(double)> slide;               ///< Takes a place on its gauge.
    std::function<void(double)> type;                ///< Takes a number that was typed.
    std::function<void(const std::string&)> capture; ///< Takes the next input, whatever it is.
    std::function<void(Canvas&)> aside;              ///< Draws to the right of the list, while it is selected.
};

/// One screen of a menu. It is made afresh from the game's state whenever it is needed.
struct MenuPage {
    std::string heading; ///< It also tells one page from another.
    std::string subheading;
    std::string figure; ///< A result, shown large.
    bool is_title = false;
    std::vector<MenuItem> items;
    std::function<void()> back;
    std::function<void(Canvas&)> aside;
};

/// So that a mouse can go back too.
MenuPage with_back_item(MenuPage page);

/// Where a page's parts are, in the canvas's units.
struct MenuLayout {
    static constexpr double left = 120;
    static constexpr double width = 660;
    static constexpr double row_height = 56;
    static constexpr double adjuster_width = 250;
    static constexpr double gauge_width = adjuster_width - 72;
    static constexpr double gauge_left = left + width - (adjuster_width + gauge_width) / 2;
    static constexpr double aside_left = 880;

    explicit MenuLayout(const MenuPage& page);

    double top = 0;
    int rows = 0; ///< That fit.
};

/// What is selected on a page, and what is being done to it.
struct MenuState {
    int selected = 0;
    int first_shown = 0;
    bool is_dragging = false; ///< Its gauge.
    std::optional<std::string> typed;
    double capture_left = 0; ///< Seconds for which it still waits for an input.
};

/// Works any page by keyboard, mouse or gamepad.
class Menu {
public:
    enum class Response : std::uint8_t { none, moved, chose, adjusted, went_back };

    /// It may call the page's functions, after which `page` is out of date.
    Response handle(const MenuPage& page, const Input& input, const Vec2& canvas_size);
    void update(double seconds);
    /// Each page's selection is remembered, so that going back finds it where it was.
    const MenuState& state_on(const MenuPage& page) { return turn_to(page); }
    void forget() { states_.clear(); }
    /// Whether the next press is not for anyone else.
    [[nodiscard]] bool is_busy() const;

private:
    MenuState& turn_to(const MenuPage& page);

    std::map<std::string, MenuState> states_; ///< By heading.
};

/// `hints` says which inputs work it.
void draw_menu(Canvas& canvas, const MenuPage& page, const MenuState& state, std::string_view hints);

} // namespace kheper
