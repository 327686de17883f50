#include "ui/menu.hpp"

#include "ui/style.hpp"

namespace kheper {
namespace {

constexpr double menu_left = 130;
constexpr double menu_width = 600;
constexpr double item_height = 60;
constexpr double fact_height = 33;
constexpr double adjuster_width = 190;

double facts_top(const MenuPage& page) {
    return page.figure.empty() ? 320 : 440;
}

double items_top(const MenuPage& page) {
    return facts_top(page) + fact_height * static_cast<double>(page.facts.size()) + 26;
}

int items_that_fit(const MenuPage& page) {
    return std::max(static_cast<int>((1040 - items_top(page)) / item_height), 1);
}

void draw_item(Canvas& canvas, const MenuItem& item, double top, bool selected) {
    const Ink ink = ink_of(selected ? palette::obsidian : palette::linen);
    const double baseline = top + 39;
    if (selected) {
        canvas.bar({menu_left - 30, top + 3}, {menu_width + 44, item_height - 8}, ink_of(palette::gold), 14);
    }
    canvas.text({menu_left, baseline}, item.label, {31, ink, Align::left, 0.03});
    const double right = menu_left + menu_width;
    if (item.adjust) {
        canvas.text({right - adjuster_width, baseline}, "‹", {34, ink});
        canvas.text({right - adjuster_width / 2, baseline}, item.value, {29, ink, Align::centre});
        canvas.text({right, baseline}, "›", {34, ink, Align::right});
    } else {
        canvas.text({right, baseline - 2}, item.value, {23, {Colour{ink}, 0.75}, Align::right});
    }
}

} // namespace

int Menu::first_shown(const MenuPage& page) const {
    return selected_ / items_that_fit(page) * items_that_fit(page);
}

void Menu::draw(Canvas& canvas, const MenuPage& page) const {
    const Ink shade = ink_of(palette::obsidian, 0.88);
    canvas.bar({}, {menu_left + menu_width - 100, canvas.size().y}, shade);
    canvas.fade({menu_left + menu_width - 100, 0}, {520, canvas.size().y}, shade, ink_of(palette::obsidian, 0));

    const std::string heading = capitals(page.heading);
    TextStyle grand{96, ink_of(palette::gold), Align::left, 0.2};
    grand.size *= std::min(1.0, (menu_width + 120) / canvas.width_of(heading, grand));
    canvas.text({menu_left, 210}, heading, grand);
    canvas.fade({menu_left, 236}, {menu_width, 3}, ink_of(palette::gold), ink_of(palette::gold, 0));
    canvas.text({menu_left, 280}, page.subheading, {27, ink_of(palette::linen, 0.8)});
    canvas.text({menu_left, 400}, page.figure, {104, ink_of(palette::linen)});

    double y = facts_top(page);
    for (const auto& [name, value] : page.facts) {
        y += fact_height;
        canvas.text({menu_left, y - 10}, name, {25, ink_of(palette::linen, 0.75)});
        canvas.text({menu_left + menu_width, y - 10}, value, {25, ink_of(palette::linen), Align::right});
    }
    const int first = first_shown(page);
    const int end = std::min(first + items_that_fit(page), static_cast<int>(page.items.size()));
    for (int index = first; index < end; ++index) {
        draw_item(canvas, page.items[index], items_top(page) + (index - first) * item_height, index == selected_);
    }
}

void Menu::move(const MenuPage& page, int by) {
    const auto count = static_cast<int>(page.items.size());
    selected_ = (selected_ + by + count) % count;
}

void Menu::adjust(const MenuPage& page, int by) const {
    if (const MenuItem& item = page.items[selected_]; item.adjust) {
        item.adjust(by);
    }
}

void Menu::choose(const MenuPage& page) const {
    if (const MenuItem& item = page.items[selected_]; item.choose) {
        item.choose();
    } else {
        adjust(page, 1);
    }
}

std::optional<int> Menu::item_at(const MenuPage& page, const Vec2& at) const {
    const int row = static_cast<int>(std::floor((at.y - items_top(page)) / item_height));
    const int index = first_shown(page) + row;
    const bool inside = at.x > menu_left - 30 && at.x < menu_left + menu_width + 30 && row >= 0 &&
                        row < items_that_fit(page) && index < std::ssize(page.items);
    return inside ? std::optional(index) : std::nullopt;
}

void Menu::point(const MenuPage& page, const Vec2& at) {
    selected_ = item_at(page, at).value_or(selected_);
}

void Menu::click(const MenuPage& page, const Vec2& at) {
    if (!item_at(page, at)) {
        return;
    }
    point(page, at);
    if (page.items[selected_].adjust) {
        adjust(page, at.x < menu_left + menu_width - adjuster_width / 2 ? -1 : 1);
    } else {
        choose(page);
    }
}

} // namespace kheper
