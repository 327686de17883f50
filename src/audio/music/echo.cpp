#include "audio/music/echo.hpp"

namespace kheper {

void Echo::answer(const Block& sent, const MusicDef::Echo& echo, StereoBlock& block) {
    constexpr double muddy_below = 180; // Hz
    const auto after = [&](std::size_t place) { return place + 1 == left_.size() ? 0 : place + 1; };
    StereoBlock heard;
    for (std::size_t index = 0, place = next_; index < block_length; ++index, place = after(place)) {
        heard.left[index] = left_[place];
        heard.right[index] = right_[place];
    }
    high_cut_.run(heard, StereoFilter::Pass::low, echo.high_cut);
    low_cut_.run(heard, StereoFilter::Pass::high, muddy_below);
    const auto feedback = static_cast<float>(echo.feedback);
    constexpr float hum = 1e-10F; // Keeps it out of denormal numbers.
    for (std::size_t index = 0; index < block_length; ++index, next_ = after(next_)) {
        left_[next_] = sent[index] + feedback * heard.right[index] + hum;
        right_[next_] = feedback * heard.left[index] + hum;
    }
    add_ramped(block, heard, 1, 1);
}

} // namespace kheper
