#include "app/controls.hpp"

namespace kheper {

Vec2 Controls::shaped(const Vec2& stick, double curve) const {
    // Few sticks reach their rim in every direction.
    constexpr double rim = 0.95;
    const double pull = std::clamp((length(stick) - settings_.dead_zone) / (rim - settings_.dead_zone), 0.0, 1.0);
    return Vec2{direction({stick, 0})} * std::pow(pull, curve);
}

void Controls::press(const std::string& key) {
    for (const Binding& binding : bindings()) {
        if (!binding.has(key)) {
            continue;
        }
        const bool toggles = (binding.action == "slide" && settings_.slide == ButtonMode::toggle) ||
                             (binding.action == "fire" && settings_.fire == ButtonMode::toggle);
        if (toggles && !latched_.insert(binding.action).second) {
            latched_.erase(binding.action);
        } else {
            ++actions_[binding.action].presses;
        }
    }
}

void Controls::handle(const Input& input) {
    constexpr double degrees_per_count = 0.022;
    if (input.type == Input::Type::motion) {
        const Vec2 turn = input.motion * settings_.sensitivity * degrees_per_count * mouse_pace_;
        set_aim({aim_.yaw - turn.x, aim_.pitch + (settings_.invert_mouse ? turn.y : -turn.y)});
        aiming_device_ = InputDevice::keyboard;
        has_mouse_moved_ = true;
    } else if (input.type == Input::Type::move_stick || input.type == Input::Type::look_stick) {
        (input.type == Input::Type::move_stick ? move_stick_ : look_stick_) = input.motion;
        aiming_device_ = shaped(look_stick_, 1) != Vec2{} ? InputDevice::pad : aiming_device_;
    } else if (input.type == Input::Type::release) {
        down_.erase(input.key);
    } else if (input.type == Input::Type::press && down_.insert(input.key).second) {
        press(input.key);
    } else if (input.type == Input::Type::focus_lost || input.type == Input::Type::pad_lost) {
        release_all();
    }
}

void Controls::release_all() {
    down_.clear();
    latched_.clear();
    actions_.clear();
    move_stick_ = look_stick_ = {};
}

void Controls::turn(double seconds, const AimAssist::Help& help) {
    constexpr double pitch_share = 0.7;
    const Vec2 look = shaped(look_stick_, settings_.look_curve) * settings_.look_speed * help.pace * seconds;
    const bool is_moving =
        shaped(move_stick_, 1) != Vec2{} || std::ranges::any_of(bindings(), [&](const Binding& binding) {
            return binding.is_direction() && is_down(binding);
        });
    const Aim pull = std::exchange(has_mouse_moved_, false) || look != Vec2{} || is_moving ? help.pull : Aim{};
    set_aim({aim_.yaw - look.x + pull.yaw,
             aim_.pitch + look.y * (settings_.invert_pad ? -pitch_share : pitch_share) + pull.pitch});
    mouse_pace_ = settings_.mouse_aim_assist ? help.pace : 1;
}

bool Controls::is_bound(std::string_view action, const std::string& key) const {
    return std::ranges::any_of(bindings(),
                               [&](const Binding& binding) { return binding.name() == action && binding.has(key); });
}

bool Controls::is_held(std::string_view action) const {
    return std::ranges::any_of(bindings(),
                               [&](const Binding& binding) { return binding.name() == action && is_down(binding); });
}

bool Controls::wants_to_act() const {
    return shaped(move_stick_, 1) != Vec2{} || std::ranges::any_of(bindings(), [&](const Binding& binding) {
               const auto state = actions_.find(binding.action);
               const bool is_asked = is_down(binding) || (state != actions_.end() && state->second.presses > 0);
               return is_asked && std::ranges::count(holdable_names(), binding.name()) > 0;
           });
}

bool Controls::is_down(const Binding& binding) const {
    return latched_.contains(binding.action) ||
           std::ranges::any_of(down_, [&](const std::string& key) { return binding.has(key); });
}

bool Controls::take(const Binding& binding) {
    ActionState& state = actions_[binding.action];
    if (state.presses == 0) {
        state.given = is_down(binding);
    } else {
        state.given = !state.given;
        state.presses -= state.given ? 1 : 0;
    }
    return state.given;
}

Vec3 Controls::next_flight(double seconds) {
    const Command command = next_command();
    // Before a wall, ahead is up.
    const Axes axes = scope_ == Binding::Scope::frieze ? Axes{.forward = up, .right = {1, 0, 0}} : axes_of(aim_);
    const double speed = command.buttons.has(Button::dash) ? 2400 : 600;
    return (axes.right * command.stick().x + axes.forward * command.stick().y) * speed * seconds;
}

Command Controls::next_command() {
    Command command;
    Vec2 stick = shaped(move_stick_, 1);
    for (const Binding& binding : bindings()) {
        if (take(binding)) {
            hold(binding.name(), command.buttons, stick);
        }
    }
    command.set_stick(stick);
    command.set_aim(scope_ == Binding::Scope::frieze ? Aim{} : aim_);
    return command;
}

} // namespace kheper
