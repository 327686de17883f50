#pragma once

#include "app/screens/outcome_screen.hpp"

namespace kheper {

/// The score of a fight against waves, beside the best scores.
class ScoreScreen final : public OutcomeScreen {
public:
    /// `scores_before` is the table as it was before this attempt was recorded.
    ScoreScreen(const ScreenContext& context, std::span<const HighScore> scores_before);

    MenuPage page() override;

private:
    std::int64_t score_to_beat_;
    std::vector<HighScore> scores_;
};

} // namespace kheper
