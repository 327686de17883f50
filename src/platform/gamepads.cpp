#include "platform/gamepads.hpp"

#include <SDL.h>

#include <array>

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
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::set(const std::string& button, bool is_down, std::vector<Input>& inputs) {
    constexpr std::uint64_t first_repeat = 380; // ms
    if (is_down ? down_.try_emplace(button, SDL_GetTicks64() + first_repeat).second : down_.erase(button) > 0) {
        inputs.push_back({.type = is_down ? Input::Type::press : Input::Type::release, .key = button});
    }
}

void Gamepads::move_axis(int axis, double value, std::vector<Input>& inputs) {
    // It lets go well short of where it pressed, so that a trembling finger does not stutter.
    const auto set_beyond = [&](const std::string& button, double pull, double threshold) {
        set(button, pull > (down_.contains(button) ? 0.6 : 1) * threshold, inputs);
    };
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        set_beyond(axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? "Pad LT" : "Pad RT", value, 0.25);
        return;
    }
    const bool moves = axis <= SDL_CONTROLLER_AXIS_LEFTY;
    Vec2& stick = moves ? move_ : look_;
    stick[axis % 2] = axis % 2 == 0 ? value : -value;
    inputs.push_back({.type = moves ? Input::Type::move_stick : Input::Type::look_stick, .motion = stick});
    for (const auto& [name, pull] :
         {std::pair{"Up", move_.y}, {"Down", -move_.y}, {"Left", -move_.x}, {"Right", move_.x}}) {
        set_beyond(std::string("Pad Stick ") + name, pull, 0.72);
    }
}

void Gamepads::unplug(int id, std::vector<Input>& inputs) {
    pads_.erase(id);
    if (id == last_used_) {
        down_.clear();
        move_ = look_ = {};
        inputs.push_back({.type = Input::Type::pad_lost});
    }
}

void Gamepads::translate(const SDL_Event& event, std::vector<Input>& inputs) {
    constexpr int deliberate = 12'000; // Of an axis's 32,767. A worn pad that lies on the desk drifts less.
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
            pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(pad, SDL_GameControllerClose);
        }
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        unplug(event.cdevice.which, inputs);
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        last_used_ = std::abs(event.caxis.value) > deliberate ? event.caxis.which : last_used_;
        if (event.caxis.which == last_used_) {
            move_axis(event.caxis.axis, std::max(event.caxis.value / 32767.0, -1.0), inputs);
        }
    } else if ((event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) &&
               event.cbutton.button < pad_buttons.size()) {
        last_used_ = event.cbutton.which;
        set(pad_buttons[event.cbutton.button], event.type == SDL_CONTROLLERBUTTONDOWN, inputs);
    }
}

void Gamepads::add_repeats(std::vector<Input>& inputs) {
    constexpr std::uint64_t later_repeats = 70; // ms
    for (auto& [button, due] : down_) {
        if (is_direction(button) && SDL_GetTicks64() >= due) {
            due = SDL_GetTicks64() + later_repeats;
            inputs.push_back({.type = Input::Type::repeat, .key = button});
        }
    }
}

void Gamepads::rumble(double heavy, double light, double seconds) {
    const auto motor = [](double strength) { return static_cast<Uint16>(std::clamp(strength, 0.0, 1.0) * 65535); };
    if (const auto pad = pads_.find(last_used_); pad != pads_.end()) {
        SDL_GameControllerRumble(static_cast<SDL_GameController*>(pad->second.get()), motor(heavy), motor(light),
                                 static_cast<Uint32>(seconds * 1000));
    }
}

} // namespace kheper
