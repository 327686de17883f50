#include "ui/cards.hpp"

#include "core/text.hpp"
#include "sim/rules/style.hpp"
#include "ui/menu.hpp"
#include "ui/style.hpp"
#include "ui/style_meter.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

constexpr double card_width = 510;
constexpr double card_padding = 30;
constexpr std::array<std::string_view, 4> award_names{"Bronze", "Silver", "Gold", "Author"};
constexpr std::array award_colours{rgb(0xc9803f), rgb(0xcfd6e6), palette::gold, rgb(0x7d8cff)};

/// Writes down a panel, line by line. On a wide screen it stands clear of the list, but within sight of it.
class Card {
public:
    Card(Canvas& canvas, double height)
        : canvas_(canvas),
          pen_{std::clamp(canvas.size().x - card_width - 100, MenuLayout::aside_left, 1310.0) + card_padding,
               (canvas.size().y - height) / 2} {
        canvas.bar(pen_ - Vec2{card_padding, 0}, {card_width, height}, ink_of(palette::obsidian, 0.86));
        canvas.bar(pen_ - Vec2{card_padding, 0}, {card_width, 4}, ink_of(palette::gold));
        pen_.y += 20;
    }

    void heading(std::string_view text) {
        pen_.y += 48;
        canvas_.text(pen_, capitals(text),
                     fitted(canvas_, capitals(text), {24, ink_of(palette::gold), Align::left, 0.14}, inner));
        pen_.y += 8;
    }

    void line(std::string_view left, std::string_view right = "", double height = 34) {
        pen_.y += height;
        const double size = std::min(24.0, height * 0.78);
        canvas_.text(pen_, left,
                     fitted(canvas_, left, {size, ink_of(palette::linen, 0.85)}, right.empty() ? inner : 200));
        canvas_.text(pen_ + Vec2{inner, 0}, right, {size, ink_of(palette::linen), Align::right});
    }

    void columns(const std::array<std::string, 4>& cells, const Ink& ink) {
        constexpr std::array<double, 4> right_edges{26, 180, 305, inner};
        pen_.y += 36;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            canvas_.text(pen_ + Vec2{right_edges[index], 0}, cells[index],
                         fitted(canvas_, cells[index], {24, ink, Align::right}, 150));
        }
    }

    /// On the line just written.
    void difference(Ticks ours, Ticks theirs, double height = 34) {
        canvas_.text(pen_ + Vec2{inner - 135, 0}, difference_text(ours, theirs),
                     {std::min(24.0, height * 0.78),
                      ours < theirs ? ink_of(palette::gold) : ink_of(palette::linen, 0.55), Align::right});
    }

    /// Each has as many bars as its rank, and is a ring until it is won. The rank for style stands beside them.
    void medals(const MedalTimes& times, std::optional<Ticks> time, const std::optional<FightSummary>& fight = {}) {
        const auto count = static_cast<double>(std::ranges::count_if(times, [](Ticks each) { return each > 0; }));
        const double pitch = fight ? 94 : 114;
        Vec2 at = pen_ + Vec2{inner / 2 - (count - (fight ? 0 : 1)) * pitch / 2, 62};
        for (int rank = 0; rank < std::ssize(times); ++rank) {
            if (times[rank] == 0) {
                continue;
            }
            const bool is_won = time && *time <= times[rank];
            const Ink ink = ink_of(award_colours[rank], is_won ? 1 : 0.45);
            canvas_.arc(at, 37, 0, 360, 3, ink);
            canvas_.arc(at, 16, 0, 360, 32, ink_of(award_colours[rank], is_won ? 1 : 0));
            for (int bar = 0; bar <= rank; ++bar) {
                canvas_.bar(at + Vec2{bar * 10 - rank * 5 - 2.5, -13}, {5, 26},
                            is_won ? ink_of(palette::obsidian) : ink);
            }
            canvas_.text(at + Vec2{0, 66}, award_names[rank],
                         {20, ink_of(award_colours[rank], is_won ? 1 : 0.75), Align::centre});
            canvas_.text(at + Vec2{0, 91}, clock_text(times[rank]), {20, ink_of(palette::linen, 0.85), Align::centre});
            at.x += pitch;
        }
        if (fight) {
            rank(at, *fight);
        }
        pen_.y += fight ? 165 : height_of(times);
    }

    /// The medals and the rank, and under them the figures of the fight.
    void awards(const ResultsView& results) {
        medals(results.medals, results.earns_medals ? std::optional(results.time) : std::nullopt, results.fight);
        if (!results.fight) {
            return;
        }
        const std::array<std::pair<std::string_view, std::string>, 4> figures{
            {{"TIME", clock_text(results.time)},
             {"KILLS", std::to_string(results.fight->kills)},
             {"BODIES", std::to_string(results.fight->bodies)},
             {"STYLE", in_thousands(results.fight->style)}}};
        canvas_.bar(pen_ + Vec2{0, 6}, {inner, 1.5}, ink_of(palette::linen, 0.2));
        for (Vec2 at = pen_ + Vec2{inner / 8, 46}; const auto& [label, figure] : figures) {
            canvas_.text(at, figure, fitted(canvas_, figure, {32, ink_of(palette::linen), Align::centre}, 104));
            canvas_.text(at + Vec2{0, 26}, label, {17, ink_of(palette::linen, 0.7), Align::centre, 0.14});
            at.x += inner / 4;
        }
        pen_.y += 76;
    }

    static double height_of(const ResultsView& results) { return results.fight ? 241 : height_of(results.medals); }

    static double height_of(const MedalTimes& times) { return times == MedalTimes{} ? 0 : 165; }

private:
    static constexpr double inner = card_width - 2 * card_padding;

    /// A pyramid, with a course laid for each rank up to this one.
    void rank(const Vec2& at, const FightSummary& fight) {
        const Ink ink = ink_of(colour_of_rank(fight.rank, fight.rank_count));
        const double course = 76.0 / fight.rank_count;
        for (int each = 0; each < fight.rank_count; ++each) {
            const auto corner = [&](double side, double rise) {
                return at + Vec2{side * 44 * (1 - rise / 76), 38 - rise};
            };
            const double low = course * each;
            const double high = low + course * 0.8;
            canvas_.quad({corner(-1, high), corner(1, high), corner(1, low), corner(-1, low)},
                         each <= fight.rank ? ink : ink_of(palette::linen, 0.15));
        }
        const Words title = capitals(fight.rank >= 0 ? std::string_view(fight.title) : "None");
        canvas_.text(at + Vec2{0, 66}, title, fitted(canvas_, title, {22, ink, Align::centre}, 104));
        canvas_.text(at + Vec2{0, 91}, "Style rank", {18, ink_of(palette::linen, 0.85), Align::centre});
    }

    Canvas& canvas_;
    Vec2 pen_;
};

} // namespace

std::string_view medal_for(Ticks time, const MedalTimes& medals) {
    std::string_view best;
    for (std::size_t rank = 0; rank < medals.size(); ++rank) {
        best = time <= medals[rank] ? award_names[rank] : best;
    }
    return best;
}

std::optional<FightSummary> fight_summary_of(const Viewer& viewer) {
    const StyleRules& rule = viewer.defs().rules.style;
    const Player& hero = viewer.player();
    if (!viewer.mode().allows_harm || viewer.mode().is_side_on() || rule.ranks.empty()) {
        return std::nullopt;
    }
    const int rank = final_rank_of(hero, rule);
    return FightSummary{hero.tally.kills,
                        hero.tally.hacks,
                        hero.style.total,
                        rank,
                        static_cast<int>(rule.ranks.size()),
                        rank >= 0 ? rule.ranks[rank].title : ""};
}

void draw_level_card(Canvas& canvas, std::string_view title, const MedalTimes& medals, std::optional<Ticks> best,
                     std::optional<Ticks> older_best) {
    Card card(canvas, (older_best ? 169 : 135) + Card::height_of(medals));
    card.heading(title);
    card.line("Your best", best ? exact_clock_text(*best) : "None yet");
    if (older_best) {
        card.line("Under older rules", exact_clock_text(*older_best));
    }
    card.medals(medals, best);
}

void draw_results_card(Canvas& canvas, const ResultsView& results) {
    constexpr std::size_t most_splits = 28;
    const auto splits = std::span(results.splits).last(std::min(results.splits.size(), most_splits));
    const double row = std::min(34.0, (results.fight ? 500 : 560) / static_cast<double>(splits.size()));
    Card card(canvas, 150 + Card::height_of(results) + row * static_cast<double>(splits.size()) +
                          34 * static_cast<double>(results.rivals.size() + 2));
    card.awards(results);
    card.heading("Splits");
    for (const ResultsView::Row& split : splits) {
        card.line(split.name, exact_clock_text(split.time), row);
        if (split.against) {
            card.difference(split.time, *split.against, row);
        }
    }
    card.line("Deaths", std::to_string(results.deaths));
    if (!results.rivals.empty()) {
        card.heading("Against");
    }
    for (const ResultsView::Row& rival : results.rivals) {
        card.line(rival.name, exact_clock_text(rival.time));
        card.difference(results.time, rival.time);
    }
}

void draw_scores_card(Canvas& canvas, std::string_view title, std::span<const HighScore> scores,
                      const HighScore& latest, const ResultsView* results) {
    const auto first_older = std::ranges::find_if(scores, &HighScore::is_older);
    Card card(canvas, (first_older != scores.end() ? 174 : 140) + 36 * static_cast<double>(scores.size()) +
                          (results != nullptr ? Card::height_of(*results) : 0));
    if (results != nullptr) {
        card.awards(*results);
    }
    const bool has_waves = std::ranges::any_of(scores, [](const HighScore& each) { return each.wave_score.wave > 1; });
    card.heading(title);
    scores.empty() ? card.line("No score yet")
                   : card.columns({"", "Score", has_waves ? "Wave" : "", "Seed"}, ink_of(palette::linen, 0.6));
    for (int place = 0; const HighScore& score : scores) {
        if (first_older != scores.end() && &score == &*first_older) {
            card.line("Under older rules");
        }
        card.columns({score.is_older ? "" : std::to_string(++place), in_thousands(score.wave_score.score),
                      has_waves ? std::to_string(score.wave_score.wave) : "", std::to_string(score.seed)},
                     ink_of(score == latest ? palette::gold : palette::linen, score.is_older ? 0.6 : 1));
    }
}

void draw_ending_card(Canvas& canvas, std::span<const std::string> paragraphs,
                      std::span<const ResultsView::Row> levels) {
    std::vector<std::string> lines;
    for (const std::string& paragraph : paragraphs) {
        lines.resize(lines.size() + (lines.empty() ? 1 : 2));
        for (const std::string_view word : split(paragraph)) {
            if (canvas.width_of(lines.back() + std::string(word), {24}) > card_width - 2 * card_padding - 8) {
                lines.emplace_back();
            }
            lines.back().append(word).append(" ");
        }
    }
    Card card(canvas, 60 + 32 * static_cast<double>(lines.size()) +
                          (levels.empty() ? 0 : 56 + 34 * static_cast<double>(levels.size())));
    for (const std::string& line : lines) {
        card.line(line, "", 32);
    }
    if (!levels.empty()) {
        card.heading("Levels");
    }
    for (const ResultsView::Row& level : levels) {
        card.line(level.name, clock_text(level.time));
    }
}

void draw_credits_card(Canvas& canvas) {
    Card card(canvas, 690);
    card.heading("Kheper");
    card.line("Free software, under the MIT licence.");
    card.line("Its pictures and sounds are made in code.");
    card.heading("Type");
    card.line("Play, by Jonas Hecksher");
    card.line("Noto Sans Egyptian Hieroglyphs, by Google");
    card.line("Both under the SIL Open Font License");
    card.heading("Built with");
    card.line("SDL, miniaudio, glad, GLM, fast_float,");
    card.line("Bullet, Recast and Detour, stb, toml++,");
    card.line("JSON for Modern C++, CLI11, {fmt},");
    card.line("tinygltf, meshoptimizer, Blender,");
    card.line("Dear ImGui, UTF8-CPP and xxHash");
    card.heading("With thanks");
    card.line("To id Software, for the .map format,");
    card.line("and to the makers of TrenchBroom.");
}

} // namespace kheper
