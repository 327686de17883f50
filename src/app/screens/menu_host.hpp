#pragma once

#include "app/profile/settings.hpp"
#include "defs/soundscape_def.hpp"
#include "ui/menu.hpp"

namespace kheper {

/// What every menu shares: its sounds, its footer, and a memory of what was selected that outlasts the screen.
class MenuHost {
public:
    /// `canvas` is the one that the pointer is over, and must outlive it.
    MenuHost(const Canvas& canvas, std::function<void(MenuSound)> play_sound)
        : canvas_(canvas), play_sound_(std::move(play_sound)) {}

    void handle(const MenuPage& page, const Input& input);
    /// To be called every frame, with what the footer should say.
    void update(double seconds, InputDevice device, bool has_unsaved);
    void draw(Canvas& canvas, const MenuPage& page);
    /// As the footer says it.
    [[nodiscard]] std::string back_hint() const;
    void forget_selections() { menu_.forget(); }

    /// A number is being typed, or an input awaited, so the next press is for nobody else.
    [[nodiscard]] bool is_busy() const { return menu_.is_busy(); }
    [[nodiscard]] Vec2 canvas_size() const { return canvas_.whole_size(); }

private:
    const Canvas& canvas_;
    std::function<void(MenuSound)> play_sound_;
    Menu menu_;
    InputDevice device_ = InputDevice::keyboard;
    bool has_unsaved_ = false;
};

} // namespace kheper
