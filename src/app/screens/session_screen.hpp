#pragma once

#include "app/screens/screen_context.hpp"

namespace kheper {

/// A screen that shows the session as it goes on, whether it is played or replayed.
class SessionScreen : public Screen {
public:
    explicit SessionScreen(const ScreenContext& context) : context_(context) {}

    void enter() override;
    const Scene* compose(Canvas* hud, double seconds) final;

protected:
    [[nodiscard]] const ScreenContext& context() const { return context_; }
    void switch_camera();

private:
    virtual const Scene& compose_view(Canvas* hud) = 0;
    /// Whether the session's time passes while this screen is on top.
    [[nodiscard]] virtual bool is_moving() const = 0;

    const ScreenContext& context_;
};

} // namespace kheper
