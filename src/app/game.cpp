#include "app/game.hpp"

#include "app/screens/menu_screen.hpp"
#include "app/screens/navigation.hpp"
#include "app/screens/playing_screen.hpp"
#include "app/screens/shortcuts.hpp"
#include "platform/folders.hpp"

#include <fmt/core.h>

#include <chrono>
#include <thread>

namespace kheper {
namespace {

PictureOptions picture_here(const Settings& settings) {
    load_opengl(find_gl_function);
    return picture_options_of(settings, is_drawn_in_software() ? Quality::low : Quality::high);
}

} // namespace

Game::Game(const LaunchOptions& launch) : Game(launch, load_launch_files(launch, Profile::peek_settings())) {}

Game::Game(const LaunchOptions& launch, const LaunchFiles& files)
    : panel_context_(install_folder() / "fonts/text.ttf"),
      window_(or_throw(Window::open({1280, 720}, profile_.settings().window))),
      render_(picture_here(profile_.settings()), &mixer_),
      workbench_(window_, render_, files.config, data_folders(launch.choice.mods, files.config.level->path)),
      level_(launch, files, render_, profile_, workbench_, toasts_), prompts_(profile_.settings()),
      menus_(render_.canvas, [this](MenuSound sound) { level_.loaded().view().sound()->play_menu_sound(sound); }),
      screens_([this] { on_screen_change(); }) {
    apply_settings();
    if (launch.edits) {
        workbench_.toggle(level_.loaded());
    }
    if (files.run) {
        watch_run(context_, files.run);
    } else if (launch.choice.level.empty()) {
        show_title(context_);
    } else {
        show_play(context_);
    }
    screens_.settle();
}

void Game::run() {
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;
    constexpr double slowest_cap = 10;
    Clock::time_point began = Clock::now();
    for (double seconds = 0; frame(seconds);) {
        if (const double cap = profile_.settings().frame_cap; cap > 0) {
            std::this_thread::sleep_until(began + Seconds(1 / std::max(cap, slowest_cap)));
        }
        const Clock::time_point now = Clock::now();
        seconds = Seconds(now - std::exchange(began, now)).count();
    }
    level_.unload();
    profile_.flush();
    report_problems();
}

bool Game::frame(double seconds) {
    for (const Input& input : window_.poll()) {
        handle(input);
    }
    update(seconds);
    draw(seconds);
    return !screens_.empty();
}

void Game::handle(const Input& input) {
    prompts_.note_device(input, session().mode());
    if (input.type == Input::Type::quit) {
        close_window(context_);
        screens_.settle();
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
    const Settings& settings = profile_.settings();
    window_.set_mode(settings.window);
    window_.set_vsync(settings.vsync);
    if (const Result<void> set = catching([&] { render_.set_options(picture_here(settings)); }); !set) {
        toasts_.report(set.error());
    }
    mixer_.set_volumes({settings.volume, settings.effects_volume, settings.music_volume});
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
