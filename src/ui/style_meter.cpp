#include "ui/style_meter.hpp"

#include "ui/style.hpp"

#include <algorithm>
#include <span>

namespace kheper {
namespace {

constexpr Ticks feat_life = 3 * ticks_per_second;
constexpr std::size_t lines_shown = 5;

} // namespace

Colour colour_of_rank(int rank, int rank_count) {
    constexpr std::array colours{rgb(0xd9c9ae), rgb(0xe8925a), rgb(0xcfd6e6),
                                 rgb(0x7d9cff), rgb(0xffe27a), rgb(0xffffff)};
    return colours[std::clamp(rank, 0, std::max(rank_count - 1, 0)) * (colours.size() - 1) /
                   std::max(rank_count - 1, 1)];
}

void StyleMeter::follow() {
    count_down(risen_);
    for (Line& line : lines_) {
        count_down(line.left);
    }
}

void StyleMeter::add_feat(std::string_view title, double points) {
    const auto is_same = [&](const Line& line) { return line.left > 0 && line.title == title; };
    // NOLINTNEXTLINE(readability-qualified-auto): in libc++ it is no pointer
    const auto line = std::find_if(lines_.begin(), lines_.end() - 1, is_same);
    const Line before = is_same(*line) ? *line : Line{};
    *line = {title, before.count + 1, before.points + points, feat_life};
    std::rotate(lines_.begin(), line, line + 1);
}

void StyleMeter::draw(Canvas& canvas, const StyleView& view, double top) const {
    constexpr double width = 300;
    constexpr double room_for_kit = 330;
    const double right = canvas.size().x - 64;
    const double left = right - width;
    if (view.rank >= 0) {
        const double risen = share_of(risen_, rise_ticks);
        const Ink ink = ink_of(colour_of_rank(view.rank, view.rank_count));
        const Words title = capitals(view.title);
        canvas.bar({left - 24, top}, {width + 48, 92}, ink_of(palette::obsidian, 0.7));
        canvas.bar({left - 24, top}, {width + 48, 92}, {Vec3{ink}, 0.5 * risen * risen});
        TextStyle heading = fitted(canvas, title, {44, ink, Align::left, 0.08}, view.multiplier > 1 ? 200 : width);
        heading.size *= 1 + 0.25 * risen * risen;
        canvas.text({left, top + 48}, title, heading);
        if (view.multiplier > 1) {
            canvas.text({right, top + 48}, Words("×{:g}", view.multiplier), {32, ink_of(palette::gold), Align::right});
        }
        // One cell for each rank, so that how high it is can be read without the word or the colour.
        const double pitch = (width + 5) / view.rank_count;
        for (int cell = 0; cell < view.rank_count; ++cell) {
            const Vec2 at{left + pitch * cell, top + 63};
            const double filled = std::clamp(view.rank + view.filled - cell, 0.0, 1.0);
            canvas.bar(at, {pitch - 5, 15}, ink_of(palette::linen, 0.18), 6);
            canvas.bar(at, {(pitch - 5) * filled, 15}, {Vec3{ink}, filled > 0 ? 1 : 0}, 6);
        }
    }
    double y = top + 96;
    for (const Line& line : std::span(lines_).first(lines_shown)) {
        if (line.left == 0 || y + 30 > canvas.size().y - room_for_kit) {
            break;
        }
        const double fresh = 1 - share_of(feat_life - line.left, 14);
        const double opacity = share_of(line.left, ticks_per_second / 2);
        const Words words = line.count > 1 ? Words("{} ×{}", line.title, line.count) : Words("{}", line.title);
        canvas.fade({left - 24, y}, {width + 48, 30}, ink_of(palette::obsidian, 0.4 * opacity),
                    ink_of(palette::obsidian, 0.7 * opacity));
        canvas.text({left - 30 * fresh * fresh, y + 23}, capitals(words),
                    fitted(canvas, capitals(words), {22, ink_of(palette::linen, opacity), Align::left, 0.08}, 235));
        canvas.text({right, y + 23}, Words("+{:.0f}", line.points), {22, ink_of(palette::gold, opacity), Align::right});
        y += 32;
    }
}

} // namespace kheper
