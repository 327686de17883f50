#include "ui/race_panel.hpp"

#include "ui/style.hpp"

#include <fmt/format.h>

namespace kheper {

RaceView race_view_of(const Viewer& viewer, const Rival& rival) {
    RaceView race{.marks = viewer.timeline().marks};
    if (const std::string& difficulty = viewer.config().options.difficulty; difficulty != usual_difficulty) {
        race.difficulty = difficulty;
    }
    if (!rival.run) {
        return race;
    }
    race.rival = rival.name;
    race.rival_help = viewer.clock() < 6 * ticks_per_second ? rival.help : "";
    race.rival_time = rival.run->outcome == Outcome::finished ? std::optional(rival.run->ticks) : std::nullopt;
    race.is_from_other_rules = rival.run->fingerprint.rules != viewer.config().fingerprint.rules;
    if (rival.run->difficulty != viewer.config().options.difficulty) {
        race.rival_difficulty = rival.run->difficulty;
    }
    for (const Split& split : viewer.attempt().splits) {
        if (const std::optional<Ticks> theirs = rival.run->split_at(split.checkpoint)) {
            race.gap = {split.clock, *theirs, viewer.clock() - split.clock};
        }
    }
    if (viewer.attempt().outcome == Outcome::finished && race.rival_time) {
        race.gap = {viewer.clock(), *race.rival_time, 0};
    }
    return race;
}

void draw_whole_clock(Canvas& canvas, std::string_view title, Ticks clock) {
    canvas.fade({0, 30}, {314, 76}, ink_of(palette::obsidian, 0.75), ink_of(palette::obsidian, 0));
    canvas.text({64, 56}, capitals(title), {19, ink_of(palette::gold), Align::left, 0.14});
    canvas.text({64, 92}, clock_text(clock), {32, ink_of(palette::linen)});
}

void draw_race(Canvas& canvas, const RaceView& race) {
    const double right = canvas.size().x - 64;
    const TextStyle small{20, ink_of(palette::linen, 0.8), Align::right};
    const bool shows_help = !race.rival_help.empty() && !race.is_from_other_rules;
    if (!race.rival.empty()) {
        const double width = shows_help ? canvas.width_of(race.rival_help, small) + 200 : 250;
        canvas.fade({right - width, 30}, {width + 64, race.is_from_other_rules || shows_help ? 104 : 76},
                    ink_of(palette::obsidian, 0), ink_of(palette::obsidian, 0.75));
    }
    canvas.text({right, 56}, capitals(race.rival), {19, ink_of(palette::spirit), Align::right, 0.14});
    if (race.rival_time) {
        canvas.text({right, 92}, clock_text(*race.rival_time), {32, ink_of(palette::linen), Align::right});
    }
    if (race.is_from_other_rules) {
        const Words how =
            race.rival_difficulty.empty() ? Words("set under other rules") : Words("set on {}", race.rival_difficulty);
        canvas.text({right, 120}, how, small);
    } else if (shows_help) {
        canvas.text({right, 120}, race.rival_help, small);
    }
    if (race.gap) {
        // Large as it is crossed, and then out of the way. Ahead is also a filled plate, for those who see no gold.
        const double size = glm::mix(40.0, 26.0, share_of(std::max(race.gap->age - to_ticks(2.5), 0), to_ticks(0.2)));
        const bool is_ahead = race.gap->ours < race.gap->theirs;
        const std::string text = difference_text(race.gap->ours, race.gap->theirs);
        const TextStyle style{size, ink_of(is_ahead ? palette::obsidian : palette::linen)};
        const Vec2 at{canvas.size().x / 2 + 130, 65 + size / 3};
        canvas.bar(at - Vec2{18, size * 0.92}, {canvas.width_of(text, style) + 26, size * 1.2},
                   is_ahead ? ink_of(palette::gold) : ink_of(palette::obsidian, 0.75), 10);
        canvas.text(at, text, style);
    }
    const bool has_both = !race.difficulty.empty() && !race.marks.empty();
    const Words marks =
        capitals(Words("{}{}{}", race.difficulty, has_both ? "  ·  " : "", fmt::join(race.marks, "  ·  ")));
    const TextStyle style{24, ink_of(palette::gold), Align::left, 0.16};
    // Under the whole-game clock's place.
    canvas.bar({44, 116}, {canvas.width_of(marks, style) + 28, 40},
               ink_of(palette::obsidian, std::string_view(marks).empty() ? 0 : 0.75), 10);
    canvas.text({64, 144}, marks, style);
}

} // namespace kheper
