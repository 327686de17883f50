#include "app/game.hpp"

#include "app/screens/menu_screen.hpp"
#include "app/screens/navigation.hpp"
#include "app/screens/playing_screen.hpp"
#include "app/screens/shortcuts.hpp"
#include "ui/prompt.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

/// F11 does too, unless the player has given it to an action.
bool asks_for_full_screen(const Input& input, const Settings& settings) {
    const auto has_it = [&](const Binding& binding) { return std::ranges::count(binding.keys, input.key) > 0; };
    return input.type == Input::Type::full_screen ||
           (input.type == Input::Type::press && input.key == "F11" && std::ranges::none_of(settings.bindings, has_it));
}

} // namespace

Game::Game(Devices& devices, const LaunchOptions& launch, const LaunchFiles& files)
    : devices_(devices),
      workbench_(window_, render_, files.config, data_folders(launch.choice.mods, files.config.level->path)),
      level_(launch, files, render_, profile_, workbench_, toasts_), prompts_(profile_.settings()),
      menus_(render_.canvas, [this](MenuSound sound) { level_.loaded().view().sound()->play_menu_sound(sound); }),
      screens_([this] { on_screen_change(); }) {
    if (launch.edits) {
        workbench_.toggle(level_.loaded());
    }
    show_first_screen(launch, files);
}

void Game::arrive(const LaunchOptions& request, const LaunchFiles& files) {
    level_.arrive(request, files);
    level_.restart();
    show_first_screen(request, files);
}

void Game::show_first_screen(const LaunchOptions& launch, const LaunchFiles& files) {
    if (files.run) {
        watch_run(context_, files.run);
    } else if (launch.choice.level.empty()) {
        show_title(context_);
    } else {
        show_play(context_);
    }
    screens_.settle();
}

void Game::close() {
    level_.unload();
    profile_.flush();
    report_problems();
}

bool Game::frame(std::vector<Input>& inputs, double seconds) {
    auto next = inputs.begin();
    while (next != inputs.end() && !level_.has_request()) {
        handle(*next++);
    }
    inputs.erase(inputs.begin(), next);
    update(seconds);
    draw(seconds);
    return !screens_.empty();
}

void Game::handle(const Input& input) {
    prompts_.note_device(input, session().mode());
    if (input.type == Input::Type::quit) {
        close_window(context_);
        screens_.settle();
    } else if (asks_for_full_screen(input, profile_.settings())) {
        Window::Mode& mode = profile_.settings().window;
        mode = mode == Window::Mode::windowed ? Window::Mode::borderless : Window::Mode::windowed;
        profile_.save_settings();
    } else if (input.type == Input::Type::drop) {
        screens_.handle({.type = Input::Type::focus_lost});
        level_.ask_for_dropped(input.file);
    } else if (is_interruption(input) && workbench_.is_open()) {
        // The designer has gone to another editor, and wants to see what it saves, so play goes on.
        level_.loaded().play().release_keys();
    } else {
        screens_.handle(input);
    }
    if (profile_.take_settings_change()) {
        apply_settings();
    }
}

void Game::update(double seconds) {
    const bool was_side_on = session().mode().is_side_on();
    workbench_.update(level_.loaded(), is_playing());
    if (session().mode().is_side_on() != was_side_on) {
        prompts_.refresh(session().mode());
    }
    screens_.update(seconds);
    level_.update(seconds);
    profile_.update(seconds);
    menus_.update(seconds, prompts_.device(), profile_.has_unsaved());
    toasts_.update(seconds, workbench_.fault());
    report_problems();
}

void Game::draw(double seconds) {
    const bool shows_panels = workbench_.is_open() && is_playing();
    const auto lap = [tick_log = shows_panels ? workbench_.tick_log() : nullptr](std::string_view part) {
        if (tick_log != nullptr) {
            part.empty() ? tick_log->start() : tick_log->lap(part);
        }
    };
    const glm::ivec2 size = window_.pixels();
    Canvas& canvas = render_.canvas;
    canvas.begin(size);
    lap("");
    const Scene* scene = screens_.compose(canvas, seconds);
    if (scene == nullptr) {
        return; // The player has quit.
    }
    const MenuPage page = open_page();
    window_.set_title(page.heading.empty() || page.is_title ? "Kheper" : "Kheper: " + page.heading);
    canvas.unframe();
    screens_.draw(canvas);
    if (const std::optional<double> baked = workbench_.baking_progress()) {
        draw_prompt(canvas, 300, fmt::format("Baking navigation: {:.0f}%", *baked * 100), {}, 1);
    }
    if (shows_panels) {
        scene = &workbench_.decorate(*scene, canvas, level_.loaded());
    } else {
        toasts_.draw(canvas);
    }
    lap("compose");
    render_.renderer.draw(*scene, canvas, size).copy_to(nullptr);
    lap("draw");
    if (shows_panels) {
        workbench_.draw_panels(level_.loaded(), scene->camera);
    }
    window_.show_frame();
}

void Game::on_screen_change() {
    if (!is_playing()) {
        level_.suspend();
    }
    prompts_.refresh(session().mode());
    window_.capture_mouse(is_playing() && !workbench_.has_mouse());
}

void Game::apply_settings() {
    if (const Result<void> set = catching([&] { devices_.apply_settings(); }); !set) {
        toasts_.report(set.error());
    }
    level_.apply_settings();
}

void Game::report_problems() {
    for (const std::vector<Error>& problems : profile_.take_problems()) {
        toasts_.report_all(problems);
    }
}

bool Game::is_playing() const {
    return screens_.top_as<PlayingScreen>() != nullptr;
}

MenuPage Game::open_page() {
    auto* menu = screens_.top_as<MenuScreen>();
    return menu != nullptr ? menu->page() : MenuPage{};
}

std::vector<std::string> Game::menu_lines() {
    std::vector<std::string> lines;
    for (const MenuItem& item : open_page().items) {
        lines.push_back(fmt::format("{}: {}", item.label, item.value));
    }
    return lines;
}

} // namespace kheper
