#pragma once

#include "app/screens/input_guard.hpp"
#include "app/screens/menu_screen.hpp"
#include "app/screens/screen_context.hpp"

namespace kheper {

/// A menu over an attempt that has ended, from which the player can still rewind.
class OutcomeScreen : public MenuScreen {
public:
    explicit OutcomeScreen(const ScreenContext& context) : MenuScreen(context.menus), context_(context) {}

    void enter() override { guard_.reset(); }
    void handle(const Input& input) override;
    void update(double seconds) override { guard_.update(seconds); }

protected:
    [[nodiscard]] const ScreenContext& context() const { return context_; }

private:
    const ScreenContext& context_;
    InputGuard guard_;
};

} // namespace kheper
