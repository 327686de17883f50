#include "app/game.hpp"

#include "level/load.hpp"
#include "platform/folders.hpp"

#include <fmt/core.h>

#include <chrono>

namespace kheper {
namespace {

LevelChoice or_first_level(LevelChoice choice) {
    const std::vector<Path> files = level_files(data_folders(choice.mods));
    if (choice.level.empty() && !files.empty()) {
        choice.level = files.front().string();
    }
    return choice;
}

} // namespace

Game::Game(LevelChoice choice, const std::string& trace)
    : choice_(std::move(choice)), trace_(trace), first_session_(open_session(or_first_level(choice_))),
      settings_file_(settings_folder() / "settings.toml"), settings_(settings_file_.load()),
      window_(or_throw(Window::open({1280, 720}, settings_.fullscreen))), keys_(key_labels(settings_)),
      play_(std::make_unique<Play>(std::move(first_session_), studio_, settings_, trace_)) {
    for (const Path& file : level_files(data_folders(choice_.mods))) {
        const Result<Level> heading = load_level_heading(file);
        levels_.push_back({heading ? heading->title : file.stem().string(), file});
    }
    report_settings_problem();
    show(choice_.level.empty() ? Screen::title : Screen::playing);
}

void Game::report_settings_problem() {
    if (const std::optional<Error>& problem = settings_file_.problem()) {
        trouble_ = problem->text();
        fmt::print(stderr, "{}\n", trouble_);
    }
}

void Game::run() {
    using Clock = std::chrono::steady_clock;
    for (Clock::time_point last = Clock::now(); screen_ != Screen::closed;) {
        for (const Input& input : window_.poll()) {
            handle(input);
        }
        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double> frame = now - std::exchange(last, now);
        if (screen_ == Screen::playing) {
            play_->update(frame.count());
            if (play_->session().is_over()) {
                finish();
            }
        }
        draw();
    }
}

void Game::show(Screen screen) {
    if (screen == Screen::title) {
        play_->restart();
    }
    if (screen != Screen::playing) {
        play_->release_keys();
    }
    if (screen == Screen::keys && !std::filesystem::exists(settings_file_.path())) {
        settings_file_.save(settings_); // The page says to edit it.
    }
    home_ = screen == Screen::title || screen == Screen::paused ? screen : home_;
    screen_ = screen;
    menu_.reset();
    window_.capture_mouse(screen == Screen::playing);
}

void Game::start(const Path& level) {
    choice_.level = level.string();
    const Result<void> loaded =
        catching([&] { play_ = std::make_unique<Play>(open_session(choice_), studio_, settings_, trace_); });
    trouble_ = loaded ? "" : loaded.error().text();
    if (loaded) {
        show(Screen::playing);
    }
}

void Game::restart() {
    play_->restart();
    show(Screen::playing);
}

void Game::finish() {
    const Ticks time = play_->session().attempt().clock;
    const auto [best, is_first] = bests_.try_emplace(play_->session().level().identity, time);
    best_before_ = is_first ? std::nullopt : std::optional(best->second);
    best->second = std::min(best->second, time);
    show(Screen::results);
}

void Game::handle(const Input& input) {
    const bool escapes = input.type == Input::Type::press && input.key == "Escape";
    if (input.type == Input::Type::quit || screen_ == Screen::closed) {
        screen_ = Screen::closed;
    } else if (screen_ == Screen::playing && (escapes || input.type == Input::Type::focus_lost)) {
        show(Screen::paused);
    } else if (screen_ == Screen::playing) {
        play_->handle(input);
    } else if (escapes) {
        go_back();
    } else if ((screen_ == Screen::paused || screen_ == Screen::results) && play_->is_restart(input)) {
        restart();
    } else {
        handle_in_menu(input);
    }
}

void Game::go_back() {
    if (screen_ == Screen::paused) {
        show(Screen::playing);
    } else {
        show(screen_ == Screen::results ? Screen::title : home_);
    }
}

void Game::handle_in_menu(const Input& input) {
    const MenuPage shown = page();
    const bool pressed = input.type == Input::Type::press;
    // A key still held from play repeats, and must not run through the menu that has just opened.
    const bool repeats = input.type == Input::Type::repeat && screen_ == Screen::settings;
    const std::string_view key = pressed || repeats ? input.key : std::string_view{};
    const Vec2 pointer = input.pointer * studio_.canvas.size();
    if (input.type == Input::Type::motion) {
        menu_.point(shown, pointer);
    } else if (key == "Mouse Left") {
        menu_.click(shown, pointer);
    } else if (key == "Up" || key == "Down") {
        menu_.move(shown, key == "Up" ? -1 : 1);
    } else if (key == "Left" || key == "Right") {
        menu_.adjust(shown, key == "Left" ? -1 : 1);
    } else if (pressed && (key == "Return" || key == "Keypad Enter")) {
        menu_.choose(shown);
    }
}

void Game::draw() {
    const glm::ivec2 size = window_.pixels();
    Canvas& canvas = studio_.canvas;
    canvas.begin(size);
    const bool playing = screen_ == Screen::playing;
    const Scene& scene = play_->compose(playing ? &canvas : nullptr, keys_);
    if (!playing) {
        menu_.draw(canvas, page());
        draw_prompt(canvas, canvas.size().y - 150, trouble_, {}, 1);
    }
    studio_.renderer.draw(scene, canvas, size).copy_to(nullptr);
    window_.show_frame();
}

} // namespace kheper
