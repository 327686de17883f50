#pragma once

#include "app/screens/session_screen.hpp"

namespace kheper {

/// The level in the player's hands.
class PlayingScreen final : public SessionScreen {
public:
    using SessionScreen::SessionScreen;

    void handle(const Input& input) override;
    void update(double seconds) override;

private:
    const Scene& compose_view(Canvas* hud) override { return play().compose(hud, context().prompts.labels()); }
    [[nodiscard]] bool is_moving() const override { return play().is_moving(); }

    [[nodiscard]] PlayController& play() const { return context().level.loaded().play(); }
    void rumble_pad();
};

} // namespace kheper
