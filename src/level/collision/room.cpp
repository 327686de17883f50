#include "level/collision/room.hpp"

#include <vector>

namespace kheper {

std::span<const Vec3> nudges() {
    static const std::vector<Vec3> offsets = [] {
        constexpr std::array<Vec2, 9> around{
            {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
        std::vector<Vec3> all{Vec3{}};
        for (const double reach : {1, 2, 4, 8, 12, 16, 24, 32, 40, 48, 64, 80, 96, 128}) {
            all.push_back(up * reach);
            for (const double rise : {0, 1, -1}) {
                for (const Vec2& side : std::span(around).subspan(rise < 0 ? 0 : 1)) {
                    all.push_back(Vec3{side, rise} * reach);
                }
            }
        }
        return all;
    }();
    return offsets;
}

} // namespace kheper
