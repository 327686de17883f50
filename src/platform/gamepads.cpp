#include "platform/gamepads.hpp"

#include "platform/sdl_input.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace kheper {
namespace {

/// In the order of SDL's numbers. The guide button is the system's.
constexpr std::array pad_buttons{"Pad A",  "Pad B",  "Pad X",  "Pad Y",  "Pad Back", "Pad Guide", "Pad Start", "Pad LS",
                                 "Pad RS", "Pad LB", "Pad RB", "Pad Up", "Pad Down", "Pad Left",  "Pad Right"};

bool is_direction(std::string_view button) {
    return button.ends_with("Up") || button.ends_with("Down") || button.ends_with("Left") || button.ends_with("Right");
}

} // namespace

std::vector<std::string> pad_button_names() {
    std::vector<std::string> names{"Pad LT", "Pad RT"};
    std::ranges::copy_if(pad_buttons, std::back_inserter(names),
                         [](std::string_view name) { return name != "Pad Guide" && name != "Pad Start"; });
    return names;
}

Gamepads::Gamepads() {
    // If this fails, no pad is ever heard from, which is all that need happen.
    SDL_InitSubSystem(SDL_INIT_GAMEPAD);
}

void Gamepads::set(const std::string& button, bool is_down, std::vector<Input>& inputs) {
    constexpr std::uint64_t first_repeat = 380; // ms
    if (is_down ? down_.try_emplace(button, SDL_GetTicks() + first_repeat).second : down_.erase(button) > 0) {
        inputs.push_back(
            {.type = is_down ? Input::Type::press : Input::Type::release, .key = button, .letter = letter_on(button)});
    }
}

void Gamepads::use(std::uint32_t id) {
    if (std::exchange(last_used_, id) != id) {
        label_as(SDL_GetGamepadFromID(id));
    }
}

void Gamepads::move_axis(int axis, double value, std::vector<Input>& inputs) {
    // It lets go well short of where it pressed, so that a trembling finger does not stutter.
    const auto set_beyond = [&](const std::string& button, double pull, double threshold) {
        set(button, pull > (down_.contains(button) ? 0.6 : 1) * threshold, inputs);
    };
    if (axis == SDL_GAMEPAD_AXIS_LEFT_TRIGGER || axis == SDL_GAMEPAD_AXIS_RIGHT_TRIGGER) {
        set_beyond(axis == SDL_GAMEPAD_AXIS_LEFT_TRIGGER ? "Pad LT" : "Pad RT", value, 0.25);
        return;
    }
    const bool moves = axis <= SDL_GAMEPAD_AXIS_LEFTY;
    Vec2& stick = moves ? move_ : look_;
    stick[axis % 2] = axis % 2 == 0 ? value : -value;
    inputs.push_back({.type = moves ? Input::Type::move_stick : Input::Type::look_stick, .motion = stick});
    for (const auto& [name, pull] :
         {std::pair{"Up", move_.y}, {"Down", -move_.y}, {"Left", -move_.x}, {"Right", move_.x}}) {
        set_beyond(std::string("Pad Stick ") + name, pull, 0.72);
    }
}

void Gamepads::unplug(std::uint32_t id, std::vector<Input>& inputs) {
    pads_.erase(id);
    if (id == last_used_) {
        last_used_ = 0;
        down_.clear();
        move_ = look_ = {};
        inputs.push_back({.type = Input::Type::pad_lost});
    }
}

void Gamepads::translate(const SDL_Event& event, std::vector<Input>& inputs) {
    constexpr int deliberate = 12'000; // Of an axis's 32,767. A worn pad that lies on the desk drifts less.
    if (event.type == SDL_EVENT_GAMEPAD_ADDED) {
        if (SDL_Gamepad* pad = SDL_OpenGamepad(event.gdevice.which)) {
            pads_[event.gdevice.which].reset(pad, SDL_CloseGamepad);
            label_as(last_used_ == 0 ? pad : SDL_GetGamepadFromID(last_used_));
        }
    } else if (event.type == SDL_EVENT_GAMEPAD_REMOVED) {
        unplug(event.gdevice.which, inputs);
    } else if (event.type == SDL_EVENT_GAMEPAD_AXIS_MOTION) {
        use(std::abs(event.gaxis.value) > deliberate ? event.gaxis.which : last_used_);
        if (event.gaxis.which == last_used_) {
            move_axis(event.gaxis.axis, std::max(event.gaxis.value / 32767.0, -1.0), inputs);
        }
    } else if ((event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN || event.type == SDL_EVENT_GAMEPAD_BUTTON_UP) &&
               event.gbutton.button < pad_buttons.size()) {
        use(event.gbutton.which);
        set(pad_buttons[event.gbutton.button], event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN, inputs);
    }
}

void Gamepads::add_repeats(std::vector<Input>& inputs) {
    constexpr std::uint64_t later_repeats = 70; // ms
    for (auto& [button, due] : down_) {
        if (is_direction(button) && SDL_GetTicks() >= due) {
            due = SDL_GetTicks() + later_repeats;
            inputs.push_back({.type = Input::Type::repeat, .key = button});
        }
    }
}

void Gamepads::rumble(double heavy, double light, double seconds) {
    const auto motor = [](double strength) { return static_cast<Uint16>(std::clamp(strength, 0.0, 1.0) * 65535); };
    if (const auto pad = pads_.find(last_used_); pad != pads_.end()) {
        SDL_RumbleGamepad(pad->second.get(), motor(heavy), motor(light), static_cast<Uint32>(seconds * 1000));
    }
}

} // namespace kheper
