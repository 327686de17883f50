#include "app/workshop.hpp"

#include "platform/folders.hpp"

namespace kheper {

Workshop::Workshop(Window& window, Studio& studio, const Venue& venue, const DataFolders& folders)
    : window_(window), studio_(studio), live_(venue, folders, cache_folder()), shaders_({shaders_folder()}) {}

/// A build from source links its data, and may change that. An installed game has a mod for the purpose.
DataFolders Workshop::with_home(DataFolders folders) {
    is_home_borrowed_ = (is_open_ || !book().unsaved().empty()) && folders.size() == 1 &&
                        !std::filesystem::is_symlink(install_folder() / "data");
    if (is_home_borrowed_) {
        folders.push_back(mods_folder() / "workbench");
    }
    return folders;
}

bool Workshop::makes_practice() {
    const bool has_unasked_mod = is_home_borrowed_ && std::filesystem::exists(book().folders().back());
    return is_open_ || !book().unsaved().empty() || has_unasked_mod;
}

void Workshop::toggle(Visit& visit) {
    if (!workbench_) {
        workbench_ = std::make_unique<Workbench>(live_.book(), visit.session());
        pass_ = std::make_unique<PanelPass>();
    }
    is_open_ = !is_open_;
    if (is_open_ && !is_home_borrowed_) {
        if (const DataFolders folders = with_home(book().folders()); is_home_borrowed_) {
            live_.follow(visit.session().venue(), folders);
        }
    }
    has_mouse_ = true;
    workbench_->knobs() = {};
    visit.play().release_keys();
}

bool Workshop::take(const Input& input, Visit& visit) {
    const bool is_press = input.type == Input::Type::press || input.type == Input::Type::repeat;
    const bool is_of_mouse =
        input.type == Input::Type::motion || input.key.starts_with("Mouse ") || input.key.starts_with("Wheel ");
    if (has_mouse() && (is_of_mouse || (is_press && workbench_->take_key(input.shortcut())))) {
        return true;
    }
    if (is_open_ && input.type == Input::Type::press && input.key == "Tab") {
        has_mouse_ = !has_mouse_;
        visit.play().release_keys();
        return true;
    }
    return false;
}

std::optional<Error> Workshop::fault() const {
    return live_.fault().or_else([&] { return look_fault_; }).or_else([&] { return shader_fault_; });
}

void Workshop::reload(Visit& visit) {
    const auto fault_in = [](const Result<void>& result) {
        return result ? std::nullopt : std::optional(result.error());
    };
    if (!shaders_.take_changes().empty()) {
        shader_fault_ = fault_in(catching([&] { studio_.reload_shaders(); }));
    }
    if (visit.replay() != nullptr) {
        return;
    }
    if (const auto revision = live_.revise(visit.session().venue(), has_mouse() && Workbench::is_dragging())) {
        look_fault_ = fault_in(catching([&] { visit.revise(*revision); }));
    }
}

void Workshop::carry_out(Orders orders, Visit& visit) {
    if (orders.attempt) {
        visit.play().go_on_from(std::move(*orders.attempt));
    }
    if (orders.ghost) {
        visit.add_rival({"Solver", std::move(orders.ghost)});
    }
    if (orders.restarts) {
        visit.restart();
    }
    visit.play().step(orders.ticks);
}

void Workshop::update(Visit& visit, bool is_playing) {
    const bool is_shown = is_open_ && is_playing;
    visit.stage().keep_log(is_shown ? logbook() : nullptr);
    visit.play().obey(is_open_ ? workbench_->knobs() : Knobs{}, makes_practice());
    carry_out(std::exchange(orders_, {}), visit);
    reload(visit);
    window_.show_panels(is_shown);
}

const Scene& Workshop::decorate(const Scene& scene, Canvas& canvas, Visit& visit) {
    scene_ = scene;
    Pen pen(scene_, canvas);
    workbench_->draw_gizmos(pen, visit.session(), visit.stage().portrayal());
    return scene_;
}

void Workshop::draw_panels(Visit& visit, const Camera& camera) {
    const std::optional<Error> broken = fault();
    window_.show_panels(true);
    window_.begin_panels();
    orders_ = workbench_->lay_out(visit.session(), camera, broken ? broken->brief() : "", has_mouse_);
    pass_->draw();
}

} // namespace kheper
