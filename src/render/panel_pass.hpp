#pragma once

namespace kheper {

/// Draws Dear ImGui's panels over whatever is being drawn into. It needs both that context and OpenGL's.
class PanelPass {
public:
    PanelPass();
    PanelPass(const PanelPass&) = delete;
    PanelPass& operator=(const PanelPass&) = delete;
    ~PanelPass();

    /// Ends their frame.
    void draw() const;
};

} // namespace kheper
