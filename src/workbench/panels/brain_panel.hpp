#pragma once

#include "workbench/panels/panel_state.hpp"

namespace kheper {

/// One enemy's states and transitions, live.
class BrainPanel {
public:
    void draw(const PanelState& panels);
    /// The one shown, or none.
    [[nodiscard]] BodyId selected() const { return selected_; }
    void select(BodyId id) {
        selected_ = id;
        follows_aim_ = false;
    }

private:
    void choose(const PanelState& panels);

    BodyId selected_ = BodyId::none;
    bool follows_aim_ = true;
};

} // namespace kheper
