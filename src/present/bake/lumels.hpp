// The light of a level while it is being baked.
#pragma once

#include "present/bake/face_tracer.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace kheper {

struct Lumel {
    glm::vec3 lamps{};
    glm::vec3 indirect{};
    glm::vec3 gathered{}; ///< The next `indirect`, while other threads still read this one.
    float sun = 0;
    std::uint8_t samples = 0; ///< How many of its four are in the open.
    bool is_open = false;     ///< Else it is inside something, and takes after its neighbours.
};

/// Part of a chart, from the lumel `first` up to `end`.
struct LumelBlock {
    glm::ivec2 first;
    glm::ivec2 end;
    int stride = 1; ///< It has every so many, each way.
};

/// One for each pixel of an atlas.
class Lumels : public std::vector<Lumel> {
public:
    explicit Lumels(glm::ivec2 size) : std::vector<Lumel>(static_cast<std::size_t>(size.x) * size.y), width_(size.x) {}

    [[nodiscard]] std::size_t index_of(glm::ivec2 pixel) const {
        return static_cast<std::size_t>(pixel.y) * width_ + pixel.x;
    }

    /// Calls `work(lumel, place)`, where the place is on the face's chart.
    template <class Work>
    void for_each(const Face& face, const LumelBlock& block, const Work& work) {
        for (int y = block.first.y; y < block.end.y; y += block.stride) {
            for (int x = block.first.x; x < block.end.x; x += block.stride) {
                work((*this)[index_of(face.corner + glm::ivec2{x, y})], glm::ivec2{x, y});
            }
        }
    }

private:
    int width_;
};

/// A whole chart, in squares of at most `side` lumels.
template <class Work>
void for_each_block(const Face& face, int side, const Work& work) {
    for (int y = 0; y < face.size.y; y += side) {
        for (int x = 0; x < face.size.x; x += side) {
            work(LumelBlock{{x, y}, glm::min(glm::ivec2{x, y} + side, face.size)});
        }
    }
}

/// Points on a face that are near each other and in the open, and the lumel that each is for.
struct LumelSamples {
    RayBundle rays;
    std::array<Lumel*, RayBundle::capacity> lumels;

    void add(const glm::vec3& point, Lumel& lumel) {
        lumels[rays.size()] = &lumel;
        rays.add(point);
    }
};

} // namespace kheper
