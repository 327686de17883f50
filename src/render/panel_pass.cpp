#include "render/panel_pass.hpp"

#include <backends/imgui_impl_opengl3.h>

namespace kheper {

PanelPass::PanelPass() {
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

PanelPass::~PanelPass() {
    ImGui_ImplOpenGL3_Shutdown();
}

void PanelPass::draw() const { // NOLINT(readability-convert-member-functions-to-static): it needs what this set up
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace kheper
