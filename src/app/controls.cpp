#include "app/controls.hpp"

namespace kheper {

void Controls::handle(const Input& input) {
    constexpr double degrees_per_count = 0.022;
    if (input.type == Input::Type::motion) {
        const Vec2 turn = input.motion * settings_.sensitivity * degrees_per_count;
        aim_.yaw = wrap_degrees(aim_.yaw - turn.x);
        aim_.pitch =
            std::clamp(aim_.pitch + (settings_.invert_mouse ? turn.y : -turn.y), -steepest_pitch, steepest_pitch);
    } else if (input.type == Input::Type::release) {
        down_.erase(input.key);
    } else if (input.type == Input::Type::press && down_.insert(input.key).second) {
        for (const Binding& binding : settings_.bindings) {
            actions_[binding.action].presses += is_bound(binding.action, input.key) ? 1 : 0;
        }
    } else if (input.type == Input::Type::focus_lost) {
        release_all();
    }
}

void Controls::release_all() {
    down_.clear();
    actions_.clear();
}

bool Controls::is_bound(std::string_view action, const std::string& key) const {
    const auto binding = std::ranges::find(settings_.bindings, action, &Binding::action);
    return binding != settings_.bindings.end() && std::ranges::count(binding->keys, key) > 0;
}

bool Controls::is_held(std::string_view action) const {
    const auto binding = std::ranges::find(settings_.bindings, action, &Binding::action);
    return binding != settings_.bindings.end() && is_down(*binding);
}

bool Controls::wants_to_act() const {
    return std::ranges::any_of(settings_.bindings, [&](const Binding& binding) {
        const auto state = actions_.find(binding.action);
        const bool is_asked = is_down(binding) || (state != actions_.end() && state->second.presses > 0);
        return is_asked && std::ranges::count(holdable_names(), binding.action) > 0;
    });
}

bool Controls::is_down(const Binding& binding) const {
    return std::ranges::any_of(binding.keys, [&](const std::string& key) { return down_.contains(key); });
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

Command Controls::next_command() {
    Command command;
    Vec2 stick{};
    for (const Binding& binding : settings_.bindings) {
        if (take(binding)) {
            hold(binding.action, command.buttons, stick);
        }
    }
    command.set_stick(stick);
    command.set_aim(aim_);
    return command;
}

} // namespace kheper
