// The panels beside a menu: a level's medals, a run's results, and the credits.
#pragma once

#include "level/level.hpp"
#include "render/canvas.hpp"
#include "replay/store/score_tables.hpp"

namespace kheper {

/// The times to beat, from the slowest: bronze, silver, gold and the author's. Zero where a level has none.
using MedalTimes = std::array<Ticks, medal_names.size() + 1>;

/// The name of the best that `time` earns, or nothing.
std::string_view medal_for(Ticks time, const MedalTimes& medals);

void draw_level_card(Canvas& canvas, std::string_view title, const MedalTimes& medals, std::optional<Ticks> best,
                     std::optional<Ticks> older_best = {});

struct ResultsView {
    struct Row {
        std::string name;
        Ticks time = 0;
        std::optional<Ticks> against;
    };

    Ticks time = 0;
    bool earns_medals = true;
    MedalTimes medals{};
    int deaths = 0;
    std::vector<Row> splits; ///< The finish is last.
    std::vector<Row> rivals; ///< Each with its own time.
};

void draw_results_card(Canvas& canvas, const ResultsView& results);

/// A row that is `latest` stands out.
void draw_scores_card(Canvas& canvas, std::string_view title, std::span<const HighScore> scores,
                      const HighScore& latest = {});

void draw_ending_card(Canvas& canvas, std::span<const std::string> paragraphs,
                      std::span<const ResultsView::Row> levels);

void draw_credits_card(Canvas& canvas);

} // namespace kheper
