#pragma once

#include "app/loaded_level.hpp"
#include "platform/window.hpp"
#include "render/panel_pass.hpp"
#include "workbench/workbench.hpp"

namespace kheper {

/// Joins the workbench to the window and to the level being played. Files are reloaded whether or not it is open.
class WorkbenchHost {
public:
    /// `window` and `context` must outlive it, and `config` is of `folders`.
    WorkbenchHost(Window& window, RenderContext& context, const SessionConfig& config, const DataFolders& folders);

    /// To be called when another level is loaded.
    void follow(const SessionConfig& config, const DataFolders& folders) { live_.follow(config, with_home(folders)); }
    void toggle(LoadedLevel& loaded);
    /// True if it was for the panels.
    bool take(const Input& input, LoadedLevel& loaded);

    /// To be called every frame, before the level's own time passes.
    void update(LoadedLevel& loaded, bool is_playing);
    /// Returns the scene with any gizmos added.
    const Scene& decorate(const Scene& scene, Canvas& canvas, LoadedLevel& loaded);
    /// Over the finished frame.
    void draw_panels(LoadedLevel& loaded, const Camera& camera);

    [[nodiscard]] bool is_open() const { return is_open_; }
    [[nodiscard]] bool has_mouse() const { return is_open_ && has_mouse_; }
    [[nodiscard]] DraftBook& book() { return live_.book(); }
    /// Null until it is first opened.
    [[nodiscard]] TickLog* tick_log() { return workbench_ ? &workbench_->tick_log() : nullptr; }
    [[nodiscard]] std::optional<double> baking_progress() const { return live_.progress(); }
    /// Of a file that is broken now.
    [[nodiscard]] std::optional<Error> fault() const;

private:
    [[nodiscard]] DataFolders with_home(DataFolders folders);
    [[nodiscard]] bool makes_practice();
    void reload(LoadedLevel& loaded);
    static void carry_out(PanelRequests requests, LoadedLevel& loaded);

    Window& window_;
    RenderContext& context_;
    ConfigReloader live_;
    FileWatch shaders_;
    std::optional<Error> shader_fault_;
    std::optional<Error> look_fault_;
    // Made when it is first opened.
    std::unique_ptr<Workbench> workbench_;
    std::unique_ptr<PanelPass> pass_;
    PanelRequests requests_;
    Scene scene_;
    bool is_home_borrowed_ = false; ///< The last folder is only there to be saved in: the player did not ask for it.
    bool is_open_ = false;
    bool has_mouse_ = true;
};

} // namespace kheper
