#pragma once

#include "app/visit.hpp"
#include "platform/window.hpp"
#include "render/panel_pass.hpp"
#include "workbench/workbench.hpp"

namespace kheper {

/// Joins the workbench to the window and to the level being played. Files are reloaded whether or not it is open.
class Workshop {
public:
    /// `window` and `studio` must outlive it, and `venue` is of `folders`.
    Workshop(Window& window, Studio& studio, const Venue& venue, const DataFolders& folders);

    /// To be called when another level is loaded.
    void follow(const Venue& venue, const DataFolders& folders) { live_.follow(venue, with_home(folders)); }
    void toggle(Visit& visit);
    /// True if it was for the panels.
    bool take(const Input& input, Visit& visit);

    /// To be called every frame, before the level's own time passes.
    void update(Visit& visit, bool is_playing);
    /// Returns the scene with any gizmos added.
    const Scene& decorate(const Scene& scene, Canvas& canvas, Visit& visit);
    /// Over the finished frame.
    void draw_panels(Visit& visit, const Camera& camera);

    [[nodiscard]] bool is_open() const { return is_open_; }
    [[nodiscard]] bool has_mouse() const { return is_open_ && has_mouse_; }
    [[nodiscard]] DraftBook& book() { return live_.book(); }
    /// Null until it is first opened.
    [[nodiscard]] Logbook* logbook() { return workbench_ ? &workbench_->logbook() : nullptr; }
    /// Of a file that is broken now.
    [[nodiscard]] std::optional<Error> fault() const;

private:
    [[nodiscard]] DataFolders with_home(DataFolders folders);
    [[nodiscard]] bool makes_practice();
    void reload(Visit& visit);
    static void carry_out(Orders orders, Visit& visit);

    Window& window_;
    Studio& studio_;
    LiveVenue live_;
    FileWatch shaders_;
    std::optional<Error> shader_fault_;
    std::optional<Error> look_fault_;
    // Made when it is first opened.
    std::unique_ptr<Workbench> workbench_;
    std::unique_ptr<PanelPass> pass_;
    Orders orders_;
    Scene scene_;
    bool is_home_borrowed_ = false; ///< The last folder is only there to be saved in: the player did not ask for it.
    bool is_open_ = false;
    bool has_mouse_ = true;
};

} // namespace kheper
