// A rough model of a level's open space, from which the solver gets a sense of direction. It knows that floors are
// cheap and heights dear, and no more about moving: only the simulation says what can really be done.
#pragma once

#include "sim/world.hpp"

namespace kheper {

/// How far each cell of a lattice is from some goal, and which cell is next on the way.
struct Distances {
    std::vector<float> left; ///< Units of level walking, or infinity.
    std::vector<int> next;   ///< -1 at the goal.
};

class Lattice {
public:
    /// Covers the level around all that is placed in it. `world` is as it starts.
    Lattice(const Level& level, const Defs& defs, const World& world, int threads);

    /// From every cell to the nearest of `goals`, with the machines in `shut` standing in the way.
    [[nodiscard]] Distances distances_to(std::span<const Box> goals, std::span<const int> shut) const;

    /// The cell near `point`, and in sight of it, that is best by `distances`. -1 if none leads anywhere.
    [[nodiscard]] int best_cell_near(const Vec3& point, const Distances& distances) const;

    /// Somewhere open in the cell, near its floor if it has one.
    [[nodiscard]] Vec3 point_of(int cell) const { return cells_[cell].point; }

private:
    struct Cell {
        glm::vec3 point{};
        float height = 0; ///< Above a floor.
        float toll = 1;   ///< Factor on the cost of crossing it.
        bool open = false;
        bool ends_links = false;
        std::uint8_t ways = 0; ///< A bit for each axis along which the next cell can be reached.
    };

    /// A way that is not through the space between: a teleport, a jump pad or a hack.
    struct Link {
        int to = 0;
        int from = 0;
        float cost = 0;
    };

    class Flood;

    [[nodiscard]] static bool stops_probe(const HullTree& solids, const Vec3& from, const Vec3& to);
    [[nodiscard]] glm::ivec3 place_of(const Vec3& point) const;
    [[nodiscard]] glm::ivec3 place_of(int cell) const;
    [[nodiscard]] int index_of(const glm::ivec3& place) const {
        return place.x + size_.x * (place.y + size_.y * place.z);
    }
    [[nodiscard]] int stride(int axis) const { return index_of({axis == 0, axis == 1, axis == 2}); }
    [[nodiscard]] std::vector<int> open_cells_in(const Box& box) const;
    [[nodiscard]] bool is_in_sight(int cell, const Vec3& point) const;

    void find_point(int cell);
    void find_ways(int cell);
    void weigh(int cell);
    void link(const Box& entrance, const Vec3& exit);
    /// From every floor that has `target` within `range`, past all but `mask`.
    [[nodiscard]] std::vector<Link> links_by_sight(const Vec3& target, const World& world, double range,
                                                   Contents mask) const;
    void link_by_sight(const Defs& defs, const World& world, int threads);

    const Level& level_;
    Box region_;
    double side_ = 0;
    glm::ivec3 size_{};
    std::vector<Cell> cells_;
    std::vector<Link> links_; ///< By `to`.
};

} // namespace kheper
