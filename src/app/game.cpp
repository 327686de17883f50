#include "app/game.hpp"

#include "level/load.hpp"
#include "platform/folders.hpp"
#include "replay/run_file.hpp"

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

Game::Game(Opening opening)
    : opening_(std::move(opening)), trace_(opening_.trace),
      first_run_(opening_.run.empty() ? nullptr : std::make_shared<const Run>(read_run(opening_.run))),
      first_venue_(first_run_ ? open_venue_of(*first_run_, opening_.run, opening_.choice)
                              : open_venue(or_first_level(opening_.choice))),
      first_ghost_(opening_.ghost.empty() ? nullptr : open_ghost(opening_.ghost, first_venue_)),
      settings_file_(settings_folder() / "settings.toml"), settings_(settings_file_.load()),
      store_(saves_folder() / "runs"), window_(or_throw(Window::open({1280, 720}, settings_.fullscreen))),
      keys_(key_labels(settings_)) {
    for (const Path& file : level_files(data_folders(opening_.choice.mods))) {
        const Result<Level> heading = load_level_heading(file);
        levels_.push_back({heading ? heading->title : file.stem().string(), file});
    }
    report_settings_problem();
    enter(first_venue_);
    if (const std::shared_ptr<const Run> given = first_ghost_ ? first_ghost_ : first_run_) {
        rivals_.insert(rivals_.begin() + 1, {(first_ghost_ ? opening_.ghost : opening_.run).stem().string(), given});
        choose_rival(1);
    }
    if (first_run_) {
        watch(first_run_);
    } else {
        show(opening_.choice.level.empty() ? Screen::title : Screen::playing);
    }
}

void Game::report(const Error& problem) {
    trouble_ = problem.text();
    fmt::print(stderr, "{}\n", trouble_);
}

void Game::report_settings_problem() {
    if (const std::optional<Error>& problem = settings_file_.problem()) {
        report(*problem);
    }
}

void Game::run() {
    using Clock = std::chrono::steady_clock;
    for (Clock::time_point last = Clock::now(); screen_ != Screen::closed;) {
        for (const Input& input : window_.poll()) {
            handle(input);
        }
        const Clock::time_point now = Clock::now();
        update(std::chrono::duration<double>(now - std::exchange(last, now)).count());
        draw();
    }
    keep_attempt();
    store_.wait();
    update(0);
}

void Game::update(double seconds) {
    if (screen_ == Screen::watching) {
        watch_->update(seconds);
        window_.capture_mouse(watch_->wants_mouse());
    } else if (screen_ == Screen::playing) {
        play_->update(seconds);
        tell_live_split();
        if (session().is_over()) {
            finish();
        }
    }
    for (const Error& problem : store_.take_problems()) {
        report(problem);
    }
}

void Game::tell_live_split() {
    if (!settings_.live_split) {
        live_split_.reset();
        return;
    }
    if (!live_split_) {
        live_split_.emplace(settings_.live_split_port);
    }
    live_split_->follow(session());
}

void Game::show(Screen screen) {
    if (screen == Screen::title) {
        restart();
    }
    if (screen != Screen::playing) {
        play_->release_keys();
    }
    if (watch_) {
        watch_->release_keys();
    }
    if (screen == Screen::keys && !std::filesystem::exists(settings_file_.path())) {
        settings_file_.save(settings_); // The page says to edit it.
    }
    home_ = screen == Screen::title || screen == Screen::paused ? screen : home_;
    screen_ = screen;
    menu_.reset();
    window_.capture_mouse(screen == Screen::playing);
}

void Game::enter(Venue venue) {
    rivals_ = {{"Your best", store_.best_at(venue)}};
    if (const std::optional<Path> file = author_run_of(venue.level->name, data_folders(opening_.choice.mods))) {
        if (const auto run = catching([&] { return open_ghost(*file, venue); })) {
            rivals_.push_back({"Author", *run});
        } else {
            report(run.error());
        }
    }
    rivals_.push_back({"None", nullptr});
    rival_ = 0;
    watch_.reset();
    stage_ = std::make_unique<Stage>(std::move(venue), studio_);
    stage_->race(rivals_[rival_]);
    play_ = std::make_unique<Play>(*stage_, settings_, trace_);
}

void Game::start(const Path& level) {
    opening_.choice.level = level.string();
    trouble_.clear();
    if (const Result<void> loaded = catching([&] { enter(open_venue(opening_.choice)); })) {
        show(Screen::playing);
    } else {
        report(loaded.error());
    }
}

void Game::choose_rival(int by) {
    rival_ = (rival_ + rivals_.size() + by) % rivals_.size();
    stage_->race(rivals_[rival_]);
}

std::shared_ptr<const Run> Game::keep_attempt() {
    if (!watch_ && !last_run_ && session().clock() > 0) {
        last_run_ = std::make_shared<const Run>(session().run());
        store_.keep(last_run_);
    }
    return last_run_;
}

void Game::restart() {
    keep_attempt();
    last_run_.reset();
    watch_.reset();
    stage_->race(rivals_[rival_]);
    play_->restart();
    tell_live_split();
    show(Screen::playing);
}

void Game::finish() {
    const std::shared_ptr<const Run> run = keep_attempt();
    std::shared_ptr<const Run>& best = rivals_.front().run;
    best_before_ = best;
    if (run->can_be_best() &&
        (!best || best->fingerprint.rules != run->fingerprint.rules || run->ticks < best->ticks)) {
        best = run;
    }
    show(Screen::results);
}

void Game::watch(std::shared_ptr<const Run> run) {
    keep_attempt();
    last_run_.reset();
    stage_->race(rivals_[rival_].run == run ? Rival{} : rivals_[rival_]);
    watch_ = std::make_unique<Watch>(*stage_, std::move(run), settings_);
    if (!watch_->doubt().empty()) {
        fmt::print(stderr, "{}: {}\n", opening_.run.string(), watch_->doubt());
    }
    show(Screen::watching);
}

void Game::take_over() {
    watch_.reset();
    stage_->mark("practice");
    stage_->race(rivals_[rival_]);
    play_->take_over();
    show(Screen::playing);
}

void Game::handle(const Input& input) {
    const bool is_press = input.type == Input::Type::press;
    const bool escapes = is_press && input.key == "Escape";
    if (input.type == Input::Type::quit || screen_ == Screen::closed) {
        screen_ = Screen::closed;
    } else if ((screen_ == Screen::playing && (escapes || input.type == Input::Type::focus_lost)) ||
               (screen_ == Screen::watching && escapes)) {
        show(Screen::paused);
    } else if (screen_ == Screen::watching) {
        is_press&& input.key == "Return" && watch_->can_take_over() ? take_over()
                                                                    : watch_->handle(input, studio_.canvas.size());
    } else if (handle_run_keys(input)) {
        return;
    } else if (screen_ == Screen::playing) {
        play_->handle(input);
    } else if (escapes) {
        go_back();
    } else {
        handle_in_menu(input);
    }
}

/// Those that leap to another moment, which work from the pause and the results too.
bool Game::handle_run_keys(const Input& input) {
    if (watch_ || (screen_ != Screen::playing && screen_ != Screen::paused && screen_ != Screen::results)) {
        return false;
    }
    if (play_->is_pressed("restart", input)) {
        restart();
        return true;
    }
    if (play_->is_pressed("load_state", input) && (play_->has_saved_state() || screen_ == Screen::playing)) {
        if (play_->has_saved_state() && session().timeline().marks.empty()) {
            keep_attempt();
        }
        last_run_.reset();
        play_->load_state();
        show(Screen::playing);
        return true;
    }
    return false;
}

void Game::go_back() {
    if (screen_ == Screen::paused) {
        show(watch_ ? Screen::watching : Screen::playing);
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
    Canvas* hud = screen_ == Screen::playing || screen_ == Screen::watching ? &canvas : nullptr;
    const Scene& scene = watch_ ? watch_->compose(hud, keys_) : play_->compose(hud, keys_);
    if (hud == nullptr) {
        menu_.draw(canvas, page());
        draw_prompt(canvas, canvas.size().y - 150, trouble_, {}, 1);
    }
    studio_.renderer.draw(scene, canvas, size).copy_to(nullptr);
    window_.show_frame();
}

} // namespace kheper
