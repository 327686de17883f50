#include "core/text.hpp"
#include "ui/emblem.hpp"
#include "ui/menu.hpp"
#include "ui/style.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

constexpr double menu_right = MenuLayout::left + MenuLayout::width;

void draw_heading(Canvas& canvas, const MenuPage& page) {
    const Words heading = capitals(page.heading);
    if (page.is_title) {
        const double middle = MenuLayout::left + MenuLayout::width / 2;
        draw_winged_sun(canvas, {middle, 170});
        canvas.text({middle, 340}, heading,
                    fitted(canvas, heading, {150, ink_of(palette::gold), Align::centre, 0.16}, MenuLayout::width));
        canvas.text({middle, 396}, page.subheading, {29, ink_of(palette::linen, 0.9), Align::centre, 0.04});
        return;
    }
    canvas.text({MenuLayout::left, 180}, heading,
                fitted(canvas, heading, {84, ink_of(palette::gold), Align::left, 0.18}, MenuLayout::width));
    canvas.fade({MenuLayout::left, 206}, {MenuLayout::width, 3}, ink_of(palette::gold), ink_of(palette::gold, 0));
    canvas.text({MenuLayout::left, 252}, page.subheading,
                fitted(canvas, page.subheading, {27, ink_of(palette::linen, 0.85)}, MenuLayout::width));
    canvas.text({MenuLayout::left, 400}, page.figure, {124, ink_of(palette::linen)});
}

std::string value_shown(const MenuItem& item, const MenuState* selection) {
    if (selection != nullptr && selection->capture_left > 0) {
        return fmt::format("Press an input…  {:.0f}", std::ceil(selection->capture_left));
    }
    if (selection != nullptr && selection->typed) {
        return selection->typed->empty() ? "Type a number" : *selection->typed + "_";
    }
    return item.value;
}

/// `selection` is null for any but the selected item.
void draw_item(Canvas& canvas, const MenuItem& item, double top, const MenuState* selection) {
    constexpr double adjuster = MenuLayout::adjuster_width;
    const Colour colour =
        glm::mix(selection != nullptr ? palette::obsidian : palette::linen, rgb(0x6a6058), item.is_dim ? 0.7 : 0);
    const double baseline = top + 37;
    if (selection != nullptr) {
        canvas.bar({MenuLayout::left - 32, top + 3}, {MenuLayout::width + 46, MenuLayout::row_height - 6},
                   ink_of(palette::gold), 14);
    }
    const std::string value = value_shown(item, selection);
    const TextStyle label = fitted(canvas, item.label, {30, ink_of(colour), Align::left, 0.03},
                                   MenuLayout::width - (value.empty() ? 0 : adjuster + 20));
    canvas.text({MenuLayout::left, baseline}, item.label, label);
    if (!item.adjust) {
        const double room = MenuLayout::width - canvas.width_of(item.label, label) - 30;
        canvas.text({menu_right, baseline - 2}, value,
                    fitted(canvas, value, {24, ink_of(colour, 0.85), Align::right}, room));
        return;
    }
    const double lift = item.gauge >= 0 ? 5 : 0;
    canvas.text({menu_right - adjuster, baseline}, "‹", {36, ink_of(colour, 0.8)});
    canvas.text({menu_right - adjuster / 2, baseline - lift}, value,
                fitted(canvas, value, {27, ink_of(colour), Align::centre}, adjuster - 50));
    canvas.text({menu_right, baseline}, "›", {36, ink_of(colour, 0.8), Align::right});
    if (item.gauge >= 0) {
        const Vec2 corner{MenuLayout::gauge_left, baseline + 4};
        canvas.bar(corner, {MenuLayout::gauge_width, 4}, ink_of(colour, 0.25));
        canvas.bar(corner, {MenuLayout::gauge_width * item.gauge, 4},
                   ink_of(selection != nullptr ? colour : palette::gold));
    }
}

void draw_help(Canvas& canvas, std::string_view help) {
    const TextStyle style{23, ink_of(palette::linen, 0.85)};
    Vec2 pen{MenuLayout::left, 952};
    for (const std::string_view word : split(help)) {
        const double width = canvas.width_of(word, style);
        pen = pen.x + width > menu_right ? Vec2{MenuLayout::left, pen.y + 30} : pen;
        canvas.text(pen, word, style);
        pen.x += width + 7;
    }
}

} // namespace

void draw_menu(Canvas& canvas, const MenuPage& page, const MenuState& state, std::string_view hints) {
    const Ink shade = ink_of(palette::obsidian, page.is_title ? 0.78 : 0.9);
    canvas.bar({}, {menu_right - 60, canvas.size().y}, shade);
    canvas.fade({menu_right - 60, 0}, {360, canvas.size().y}, shade, ink_of(palette::obsidian, 0));
    draw_heading(canvas, page);

    const MenuLayout layout(page);
    const auto count = static_cast<int>(page.items.size());
    for (int row = 0; row < layout.rows && state.first_shown + row < count; ++row) {
        const int index = state.first_shown + row;
        draw_item(canvas, page.items[index], layout.top + row * MenuLayout::row_height,
                  index == state.selected ? &state : nullptr);
    }
    if (count > layout.rows) {
        const double each = layout.rows * MenuLayout::row_height / count;
        canvas.bar({MenuLayout::left - 56, layout.top}, {5, each * count}, ink_of(palette::linen, 0.2));
        canvas.bar({MenuLayout::left - 56, layout.top + each * state.first_shown}, {5, each * layout.rows},
                   ink_of(palette::gold));
    }
    const MenuItem& selected = page.items[state.selected];
    draw_help(canvas, selected.help);
    canvas.text({MenuLayout::left, 1040}, hints, {20, ink_of(palette::gold, 0.85), Align::left, 0.05});
    for (const auto& aside : {page.aside, selected.aside}) {
        if (aside) {
            aside(canvas);
        }
    }
}

} // namespace kheper
