#include "ui/prompt.hpp"

#include "core/text.hpp"
#include "ui/style.hpp"

#include <algorithm>
#include <cmath>

namespace kheper {
namespace {

constexpr double prompt_size = 30;
constexpr double word_gap = 9;
constexpr double cap_padding = 11;

struct Word {
    std::string_view text;
    bool is_key = false;
    double width = 0;
};

/// Takes the next word off `line`. What follows a key with no space, such as a comma, is a word of its own.
Word take_word(const Canvas& canvas, std::string_view& line, const KeyLabels& keys) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t\r"), line.size()));
    const std::size_t brace = line.starts_with('{') ? line.find('}') : std::string_view::npos;
    const auto key = brace != std::string_view::npos ? keys.find(line.substr(1, brace - 1)) : keys.end();
    if (key != keys.end()) {
        line.remove_prefix(brace + 1);
        return {key->second, true, canvas.width_of(key->second, {.size = prompt_size - 5}) + 2 * cap_padding};
    }
    const std::string_view text = line.substr(0, line.find_first_of(" \t\r"));
    line.remove_prefix(text.size());
    return {text, false, canvas.width_of(text, {.size = prompt_size})};
}

/// The width to wrap `line` at, so that its rows are about as long as each other.
double even_width(const Canvas& canvas, std::string_view line, const KeyLabels& keys, double widest) {
    constexpr double slack = 90;
    double whole = -word_gap;
    while (!line.empty()) {
        whole += take_word(canvas, line, keys).width + word_gap;
    }
    return std::min(whole / std::max(std::ceil(whole / widest), 1.0) + slack, widest);
}

void draw_row(Canvas& canvas, double baseline, std::string_view row, const KeyLabels& keys, double width,
              double opacity) {
    double x = (canvas.size().x - width) / 2;
    const Ink shade = ink_of(palette::obsidian, 0.62 * opacity);
    const Ink clear = ink_of(palette::obsidian, 0);
    canvas.fade({x - 44, baseline - 37}, {44, 54}, clear, shade);
    canvas.bar({x, baseline - 37}, {width, 54}, shade);
    canvas.fade({x + width, baseline - 37}, {44, 54}, shade, clear);
    while (!row.empty()) {
        const Word word = take_word(canvas, row, keys);
        if (word.is_key) {
            canvas.bar({x, baseline - 28}, {word.width, 36}, ink_of(palette::gold, opacity));
            canvas.text({x + cap_padding, baseline - 2}, word.text,
                        {prompt_size - 5, ink_of(palette::obsidian, opacity)});
        } else {
            canvas.text({x, baseline}, word.text, {prompt_size, ink_of(palette::linen, opacity)});
        }
        x += word.width + word_gap;
    }
}

} // namespace

void draw_prompt(Canvas& canvas, double baseline, std::string_view text, const KeyLabels& keys, double opacity) {
    // In the upper half, it keeps clear of the score and the style meter.
    const double margins = baseline < canvas.size().y / 2 ? 880 : 240;
    const double widest = std::clamp(canvas.size().x - margins, 560.0, 1240.0);
    for (; !text.empty(); baseline += 54) {
        const std::string_view line = text.substr(0, text.find('\n'));
        const double limit = even_width(canvas, line, keys, widest);
        std::string_view rest = line;
        double width = -word_gap;
        for (std::string_view after = rest; !after.empty(); rest = after) {
            const double more = take_word(canvas, after, keys).width + word_gap;
            if (width > 0 && width + more > limit) {
                break;
            }
            width += more;
        }
        if (width > 0) {
            draw_row(canvas, baseline, line.substr(0, line.size() - rest.size()), keys, width, opacity);
        }
        text.remove_prefix(std::min(line.size() - rest.size() + (rest.empty() ? 1 : 0), text.size()));
    }
}

void draw_alert(Canvas& canvas, std::string_view text, double opacity) {
    // Small and wide, so that most fit on one row, above the clock.
    constexpr double row_height = 30;
    const TextStyle style{22, ink_of(palette::linen, opacity), Align::centre};
    std::vector<std::string> rows(1);
    for (const std::string_view word : split(text)) {
        if (!rows.back().empty() && canvas.width_of(rows.back() + std::string(word), style) > canvas.size().x - 60) {
            rows.emplace_back();
        }
        rows.back().append(word).append(" ");
    }
    double top = 0;
    for (const std::string& row : rows) {
        canvas.bar({0, top}, {canvas.size().x, row_height}, ink_of(palette::obsidian, opacity));
        canvas.text({canvas.size().x / 2, top + 23}, row, style);
        top += row_height;
    }
    canvas.bar({0, top}, {canvas.size().x, 4}, ink_of(palette::harm, opacity));
}

} // namespace kheper
