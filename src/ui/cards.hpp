// The panels beside a menu: a level's medals, a run's results, and the credits.
#pragma once

#include "level/level.hpp"
#include "render/canvas.hpp"
#include "replay/store/score_tables.hpp"
#include "replay/viewer.hpp"

namespace kheper {

/// The times to beat, from the slowest: bronze, silver, gold and the author's. Zero where a level has none.
using MedalTimes = std::array<Ticks, medal_names.size() + 1>;

/// The name of the best that `time` earns, or nothing.
std::string_view medal_for(Ticks time, const MedalTimes& medals);

void draw_level_card(Canvas& canvas, std::string_view title, const MedalTimes& medals, std::optional<Ticks> best,
                     std::optional<Ticks> older_best = {});

/// How an attempt was fought.
struct FightSummary {
    int kills = 0;
    int bodies = 0;
    std::int64_t style = 0;
    int rank = -1; ///< Below all ranks, it has no title.
    int rank_count = 0;
    std::string title;
};

/// Nothing, in a mode with no harm or under rules with no ranks.
std::optional<FightSummary> fight_summary_of(const Viewer& viewer);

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
    std::optional<FightSummary> fight;
};

void draw_results_card(Canvas& canvas, const ResultsView& results);

/// A row that is `latest` stands out. Any `results` are shown above the scores.
void draw_scores_card(Canvas& canvas, std::string_view title, std::span<const HighScore> scores,
                      const HighScore& latest = {}, const ResultsView* results = nullptr);

void draw_ending_card(Canvas& canvas, std::span<const std::string> paragraphs,
                      std::span<const ResultsView::Row> levels);

void draw_credits_card(Canvas& canvas);

} // namespace kheper
