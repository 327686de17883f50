#pragma once

#include "app/screens/session_screen.hpp"

namespace kheper {

/// A replay. The loaded level has one for as long as this is on the stack.
class WatchingScreen final : public SessionScreen {
public:
    using SessionScreen::SessionScreen;

    void handle(const Input& input) override;
    void update(double seconds) override;

private:
    const Scene& compose_view(Canvas* hud) override;
    [[nodiscard]] bool is_moving() const override { return replay().is_moving(); }

    [[nodiscard]] ReplayController& replay() const { return *context().level.loaded().replay(); }
};

} // namespace kheper
