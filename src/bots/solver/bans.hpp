#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// What a route may not use. A button is never pressed; a line of play that falls into a move is dropped.
class MoveBans {
public:
    /// Buttons, directions, the moves of a trace, and `double_jump`.
    static std::vector<std::string> names();

    MoveBans() = default;
    /// Each of `banned` must be among `names()`. One that is both a button and a move bans the button.
    explicit MoveBans(std::span<const std::string> banned);

    [[nodiscard]] bool allows(Button button) const { return !buttons_.has(button); }
    [[nodiscard]] Command filter(Command command) const;
    [[nodiscard]] bool are_broken_by(const Body& player, const Events& events) const;

private:
    Buttons buttons_;
    glm::ivec2 least_stick_{-100};
    glm::ivec2 most_stick_{100};
    std::vector<std::string> moves_;
};

} // namespace kheper
