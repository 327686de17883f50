#pragma once

#include "app/screens/outcome_screen.hpp"

namespace kheper {

/// The time of a race, and the way on through its campaign.
class ResultsScreen final : public OutcomeScreen {
public:
    ResultsScreen(const ScreenContext& context, bool has_opened_more)
        : OutcomeScreen(context), has_opened_more_(has_opened_more) {}

    MenuPage page() override;

private:
    [[nodiscard]] std::optional<MenuItem> onward_item() const;
    [[nodiscard]] MenuItem next_level_item(const std::string& level) const;

    bool has_opened_more_; ///< This finish has opened something besides the next level.
};

} // namespace kheper
