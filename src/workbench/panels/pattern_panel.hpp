#pragma once

#include "workbench/panels/panel_state.hpp"

namespace kheper {

class Plot;

/// The pellets of the selected weapon, or else of the player's gun, on a target.
class PatternPanel {
public:
    void draw(const PanelState& panels);

private:
    void draw_backdrop(const Plot& plot, const Defs& defs) const;
    std::vector<Vec2> draw_target(const WeaponDef& weapon, const Defs& defs);
    void draw_generators(std::vector<Vec2>& offsets);

    double distance_ = 400;
    double width_ = 160; ///< Of the target, in units.
    std::string body_;   ///< Whose outline is shown.
    int ring_count_ = 6;
    double ring_radius_ = 3;
    int rows_ = 3;
    int columns_ = 3;
    double spacing_ = 2;
};

} // namespace kheper
