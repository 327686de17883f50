#pragma once

#include "app/error_toasts.hpp"
#include "app/profile/profile.hpp"
#include "app/render_context.hpp"
#include "platform/window.hpp"
#include "workbench/workbench.hpp"

namespace kheper {

/// All that needs no level: the player's files, the window, and what draws and sounds in it.
struct Devices {
    /// Throws BadInput.
    Devices();

    /// Throws BadInput, and then the picture's options are as they were.
    void apply_settings();

    Profile profile;
    ErrorToasts toasts;
    PanelContext panel_context;
    Window window;
    Mixer mixer = Mixer::on_device();
    RenderContext render;
};

} // namespace kheper
