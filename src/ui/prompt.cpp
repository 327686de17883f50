#include "ui/prompt.hpp"

#include "core/text.hpp"
#include "ui/style.hpp"

namespace kheper {
namespace {

constexpr double prompt_size = 30;
constexpr double word_gap = 9;
constexpr double cap_padding = 11;

struct Word {
    std::string text;
    bool is_key = false;
    double width = 0;
};

Word word_of(const Canvas& canvas, std::string_view written, const KeyLabels& keys) {
    const bool braced = written.starts_with('{') && written.ends_with('}');
    const auto key = braced ? keys.find(written.substr(1, written.size() - 2)) : keys.end();
    if (key == keys.end()) {
        return {std::string(written), false, canvas.width_of(written, {.size = prompt_size})};
    }
    return {key->second, true, canvas.width_of(key->second, {.size = prompt_size - 5}) + 2 * cap_padding};
}

void draw_row(Canvas& canvas, double baseline, const std::vector<Word>& words, double width, double opacity) {
    double x = (canvas.size().x - width) / 2;
    const Ink shade = ink_of(palette::obsidian, 0.62 * opacity);
    const Ink clear = ink_of(palette::obsidian, 0);
    canvas.fade({x - 110, baseline - 37}, {110, 54}, clear, shade);
    canvas.bar({x, baseline - 37}, {width, 54}, shade);
    canvas.fade({x + width, baseline - 37}, {110, 54}, shade, clear);
    for (const Word& word : words) {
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
    const double widest = std::min(canvas.size().x - 240, 1240.0);
    for (const std::string_view line : split(text, "\n")) {
        std::vector<Word> row;
        double width = -word_gap;
        const auto finish_row = [&] {
            draw_row(canvas, baseline, std::exchange(row, {}), std::exchange(width, -word_gap), opacity);
            baseline += 54;
        };
        for (const std::string_view written : split(line)) {
            Word word = word_of(canvas, written, keys);
            if (!row.empty() && width + word.width > widest) {
                finish_row();
            }
            width += word.width + word_gap;
            row.push_back(std::move(word));
        }
        finish_row();
    }
}

} // namespace kheper
