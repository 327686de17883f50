#include "app/workbench_host.hpp"

#include "platform/folders.hpp"

namespace kheper {

WorkbenchHost::WorkbenchHost(Window& window, RenderContext& context, const SessionConfig& config,
                             const DataFolders& folders)
    : window_(window), context_(context), live_(config, folders, level_cache()), shaders_({shaders_folder()}) {}

/// A build from source links its data, and may change that. An installed game has a mod for the purpose.
DataFolders WorkbenchHost::with_home(DataFolders folders) {
    is_home_borrowed_ = (is_open_ || !book().unsaved().empty()) && folders.size() == 1 &&
                        !std::filesystem::is_symlink(install_folder() / "data");
    if (is_home_borrowed_) {
        folders.push_back(mods_folder() / "workbench");
    }
    return folders;
}

bool WorkbenchHost::makes_practice() {
    const bool has_unasked_mod = is_home_borrowed_ && std::filesystem::exists(book().folders().back());
    return is_open_ || !book().unsaved().empty() || has_unasked_mod;
}

void WorkbenchHost::toggle(LoadedLevel& loaded) {
    if (!workbench_) {
        workbench_ = std::make_unique<Workbench>(live_.book(), loaded.session());
        pass_ = std::make_unique<PanelPass>();
    }
    is_open_ = !is_open_;
    if (is_open_ && !is_home_borrowed_) {
        if (const DataFolders folders = with_home(book().folders()); is_home_borrowed_) {
            live_.follow(loaded.session().config(), folders);
        }
    }
    has_mouse_ = true;
    workbench_->time_controls() = {};
    loaded.play().release_keys();
}

bool WorkbenchHost::take(const Input& input, LoadedLevel& loaded) {
    const bool is_press = input.type == Input::Type::press || input.type == Input::Type::repeat;
    const bool is_of_mouse =
        input.type == Input::Type::motion || input.key.starts_with("Mouse ") || input.key.starts_with("Wheel ");
    if (has_mouse() && (is_of_mouse || (is_press && workbench_->take_key(input.shortcut())))) {
        return true;
    }
    if (is_open_ && input.type == Input::Type::press && input.key == "Tab") {
        has_mouse_ = !has_mouse_;
        loaded.play().release_keys();
        return true;
    }
    return false;
}

std::optional<Error> WorkbenchHost::fault() const {
    return live_.fault().or_else([&] { return look_fault_; }).or_else([&] { return shader_fault_; });
}

void WorkbenchHost::reload(LoadedLevel& loaded) {
    const auto fault_in = [](const Result<void>& result) {
        return result ? std::nullopt : std::optional(result.error());
    };
    if (!shaders_.take_changes().empty()) {
        shader_fault_ = fault_in(catching([&] { context_.reload_shaders(); }));
    }
    if (loaded.replay() != nullptr) {
        return;
    }
    if (const auto revision = live_.revise(loaded.session().config(), has_mouse() && Workbench::is_dragging())) {
        look_fault_ = fault_in(catching([&] { loaded.revise(*revision); }));
    }
}

void WorkbenchHost::carry_out(PanelRequests requests, LoadedLevel& loaded) {
    if (requests.attempt) {
        loaded.play().go_on_from(std::move(*requests.attempt));
    }
    if (requests.ghost) {
        loaded.add_rival({"Solver", std::move(requests.ghost)});
    }
    if (requests.restarts) {
        loaded.restart();
    }
    loaded.play().step(requests.ticks);
}

void WorkbenchHost::update(LoadedLevel& loaded, bool is_playing) {
    const bool is_shown = is_open_ && is_playing;
    loaded.view().keep_log(is_shown ? tick_log() : nullptr);
    loaded.play().obey(is_open_ ? workbench_->time_controls() : TimeControls{}, makes_practice());
    carry_out(std::exchange(requests_, {}), loaded);
    reload(loaded);
    window_.show_panels(is_shown);
}

const Scene& WorkbenchHost::decorate(const Scene& scene, Canvas& canvas, LoadedLevel& loaded) {
    scene_ = scene;
    Pen pen(scene_, canvas);
    workbench_->draw_gizmos(pen, loaded.session(), loaded.view().presenter());
    return scene_;
}

void WorkbenchHost::draw_panels(LoadedLevel& loaded, const Camera& camera) {
    const std::optional<Error> broken = fault();
    window_.show_panels(true);
    window_.begin_panels();
    requests_ = workbench_->lay_out(loaded.session(), camera, broken ? broken->brief() : "", has_mouse_);
    pass_->draw();
}

} // namespace kheper
