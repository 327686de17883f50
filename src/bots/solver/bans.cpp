#include "bots/solver/bans.hpp"

namespace kheper {

std::vector<std::string> MoveBans::names() {
    std::vector<std::string> names = holdable_names();
    std::ranges::copy(move_names(), std::back_inserter(names));
    names.emplace_back("double_jump");
    return names;
}

MoveBans::MoveBans(std::span<const std::string> banned) {
    for (const std::string& name : banned) {
        Vec2 stick{};
        if (!hold(name, buttons_, stick)) {
            moves_.push_back(name);
        }
        for (const int axis : {0, 1}) {
            least_stick_[axis] = stick[axis] < 0 ? 0 : least_stick_[axis];
            most_stick_[axis] = stick[axis] > 0 ? 0 : most_stick_[axis];
        }
    }
}

Command MoveBans::filter(Command command) const {
    const glm::ivec2 stick = glm::clamp({command.right, command.ahead}, least_stick_, most_stick_);
    command.buttons = command.buttons.without(buttons_);
    command.right = static_cast<std::int8_t>(stick.x);
    command.ahead = static_cast<std::int8_t>(stick.y);
    return command;
}

bool MoveBans::are_broken_by(const Body& player, const Events& events) const {
    return std::ranges::any_of(moves_, [&](const std::string& move) {
        const auto is_it = [&](const Event& event) { return event.body == player.id && name_of(event.type) == move; };
        return move == move_name(player.motion) || std::ranges::any_of(events, is_it);
    });
}

} // namespace kheper
