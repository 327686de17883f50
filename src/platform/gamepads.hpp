#pragma once

#include "platform/input.hpp"

#include <map>
#include <memory>

union SDL_Event;
struct SDL_Gamepad;

namespace kheper {

/// Every pad that is plugged in, now or later. They all speak as one player. SDL must outlive this.
class Gamepads {
public:
    Gamepads();

    /// Adds what the event means, if it is a pad's.
    void translate(const SDL_Event& event, std::vector<Input>& inputs);
    /// A direction that is held repeats, as a key does.
    void add_repeats(std::vector<Input>& inputs);

    /// Of the pad last used. Each motor's strength is from 0 to 1.
    void rumble(double heavy, double light, double seconds);

private:
    void set(const std::string& button, bool is_down, std::vector<Input>& inputs);
    void move_axis(int axis, double value, std::vector<Input>& inputs);
    void use(std::uint32_t id);
    void unplug(std::uint32_t id, std::vector<Input>& inputs);

    std::map<std::uint32_t, std::shared_ptr<SDL_Gamepad>> pads_; ///< By SDL's instance id.
    std::uint32_t last_used_ = 0;                                ///< Zero for none.
    std::map<std::string, std::uint64_t> down_; ///< With when each next repeats, in SDL's milliseconds.
    Vec2 move_{};
    Vec2 look_{};
};

} // namespace kheper
