#include "ui/menu.hpp"

#include "core/text.hpp"

namespace kheper {
namespace {

using Response = Menu::Response;

bool is_one_of(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::count(keys, key) > 0;
}

bool confirms(std::string_view key) {
    return is_one_of(key, {"Return", "Keypad Enter", "Pad A"});
}

bool cancels(std::string_view key) {
    return is_one_of(key, {"Escape", "Pad B", "Pad Start", "Mouse Right"});
}

/// A figure or a decimal point, or nothing.
std::string_view figure_on(std::string_view key) {
    key.remove_prefix(key.starts_with("Keypad ") ? 7 : 0);
    key = key == "," ? "." : key;
    return key.size() == 1 && std::string_view("0123456789.").contains(key) ? key : "";
}

void select(MenuState& state, const MenuPage& page, int index) {
    const int rows = MenuLayout(page).rows;
    const auto count = static_cast<int>(page.items.size());
    state.selected = std::clamp(index, 0, count - 1);
    state.first_shown = std::clamp(std::clamp(state.first_shown, state.selected - rows + 1, state.selected), 0,
                                   std::max(count - rows, 0));
}

std::optional<int> item_at(const MenuPage& page, const MenuState& state, const Vec2& at) {
    const MenuLayout layout(page);
    const int row = static_cast<int>(std::floor((at.y - layout.top) / MenuLayout::row_height));
    const bool inside = at.x > MenuLayout::left - 30 && at.x < MenuLayout::left + MenuLayout::width + 30 && row >= 0 &&
                        row < layout.rows && state.first_shown + row < std::ssize(page.items);
    return inside ? std::optional(state.first_shown + row) : std::nullopt;
}

Response adjust(const MenuItem& item, int by) {
    if (item.adjust) {
        item.adjust(by);
    }
    return item.adjust ? Response::adjusted : Response::none;
}

Response choose(const MenuItem& item, MenuState& state, bool can_type) {
    constexpr double patience = 5; // So that a pad alone, or a mouse alone, can think better of it.
    if (item.capture) {
        state.capture_left = patience;
    } else if (item.type && can_type) {
        state.typed = "";
    } else if (item.choose) {
        item.choose();
    } else {
        return adjust(item, 1);
    }
    return Response::chose;
}

Response go_on_typing(const MenuItem& item, std::optional<std::string>& typed, std::string text,
                      const std::string& key) {
    constexpr std::size_t longest = 15; // Figures that a double holds exactly.
    if (key == "Backspace" || !figure_on(key).empty()) {
        text = key == "Backspace" ? text.substr(0, text.size() - 1) : text.append(figure_on(key));
        typed = text.substr(0, longest);
        return Response::moved;
    }
    typed.reset();
    if (const std::optional<double> number = parse_number(text); number && !cancels(key)) {
        item.type(*number);
    }
    return Response::adjusted;
}

double along_gauge(const Vec2& at) {
    return (at.x - MenuLayout::gauge_left) / MenuLayout::gauge_width;
}

Response drag(const MenuItem& item, const Vec2& at) {
    item.slide(std::clamp(along_gauge(at), 0.0, 1.0));
    return Response::none;
}

Response point(const MenuPage& page, MenuState& state, const Vec2& at, bool clicks) {
    const std::optional<int> index = item_at(page, state, at);
    if (!index) {
        return Response::none;
    }
    const bool moved = std::exchange(state.selected, *index) != *index;
    if (!clicks) {
        return moved ? Response::moved : Response::none;
    }
    const MenuItem& item = page.items[*index];
    state.is_dragging = item.slide && along_gauge(at) >= 0 && along_gauge(at) <= 1;
    if (state.is_dragging) {
        return drag(item, at);
    }
    // The ends of an adjuster are its arrows.
    const double along = 1 + (at.x - MenuLayout::left - MenuLayout::width) / MenuLayout::adjuster_width;
    const bool is_on_arrow = item.adjust && along > -0.1 && std::abs(along - 0.5) > 0.3;
    return is_on_arrow ? adjust(item, along < 0.5 ? -1 : 1) : choose(item, state, true);
}

Response steer(const MenuPage& page, MenuState& state, const std::string& key, bool is_repeat) {
    const auto count = static_cast<int>(page.items.size());
    const auto goes = [&](const std::string& way) {
        return is_one_of(key, {way, "Pad " + way, "Pad Stick " + way, "Wheel " + way});
    };
    if (goes("Up") || goes("Down")) {
        const int wanted = state.selected + (goes("Up") ? -1 : 1);
        // Only a fresh press goes round the end.
        select(state, page, is_repeat || key.starts_with("Wheel") ? wanted : (wanted + count) % count);
        return Response::moved;
    }
    return goes("Left") || goes("Right") ? adjust(page.items[state.selected], goes("Left") ? -1 : 1) : Response::none;
}

} // namespace

MenuPage with_back_item(MenuPage page) {
    page.items.push_back({.label = "Back", .choose = page.back});
    return page;
}

MenuLayout::MenuLayout(const MenuPage& page)
    : top(page.is_title || !page.figure.empty() ? 470 : 290), rows(static_cast<int>((925 - top) / row_height)) {}

MenuState& Menu::turn_to(const MenuPage& page) {
    MenuState& state = states_[page.heading];
    select(state, page, state.selected);
    return state;
}

bool Menu::is_busy() const {
    return std::ranges::any_of(states_,
                               [](const auto& named) { return named.second.typed || named.second.capture_left > 0; });
}

void Menu::update(double seconds) {
    for (auto& [heading, state] : states_) {
        state.capture_left = std::max(state.capture_left - seconds, 0.0);
    }
}

Menu::Response Menu::handle(const MenuPage& page, const Input& input, const Vec2& canvas_size) {
    MenuState& state = turn_to(page);
    const MenuItem& item = page.items[state.selected];
    const std::string& key = input.key;
    if (state.is_dragging && input.type == Input::Type::motion) {
        return drag(item, input.pointer * canvas_size);
    }
    if (std::exchange(state.is_dragging, false)) {
        return Response::adjusted;
    }
    if (input.type != Input::Type::press) {
        if (is_busy()) {
            return Response::none;
        }
        if (input.type == Input::Type::motion) {
            return point(page, state, input.pointer * canvas_size, false);
        }
        return input.type == Input::Type::repeat ? steer(page, state, key, true) : Response::none;
    }
    if (state.capture_left > 0) {
        state.capture_left = 0;
        if (!is_one_of(key, {"Escape", "Pad Start"})) {
            item.capture(key);
        }
        return Response::adjusted;
    }
    // By what is printed on it, but a French keyboard has its figures above other marks.
    const std::string& typed = figure_on(input.shortcut()).empty() && key != "," && key != "." ? key : input.shortcut();
    if (state.typed || (item.type && !figure_on(typed).empty())) {
        return go_on_typing(item, state.typed, state.typed.value_or(""), typed);
    }
    if (cancels(input.shortcut()) && page.back) {
        page.back();
        return Response::went_back;
    }
    if (key == "Mouse Left") {
        return point(page, state, input.pointer * canvas_size, true);
    }
    return confirms(input.shortcut()) ? choose(item, state, !input.is_from_pad()) : steer(page, state, key, false);
}

} // namespace kheper
