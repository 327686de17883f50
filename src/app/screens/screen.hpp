#pragma once

#include "platform/input.hpp"

namespace kheper {

class Canvas;
struct Scene;

/// One layer of a ScreenStack. Only the top screen is given inputs and time, and is drawn.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// It has come to the top: for the first time, or because what covered it has gone.
    virtual void enter() {}
    virtual void handle(const Input& input) = 0;
    virtual void update(double /*seconds*/) {}

    /// The scene to show, or null to show that of a screen below. `hud` is null while another screen is on top.
    virtual const Scene* compose(Canvas* /*hud*/, double /*seconds*/) { return nullptr; }
    /// Over the scene.
    virtual void draw(Canvas& /*canvas*/) {}
};

} // namespace kheper
