#include "app/game.hpp"

#include "platform/folders.hpp"
#include "replay/run_file.hpp"
#include "sim/combat/effects/kinds.hpp"
#include "sim/space.hpp"

#include <fmt/core.h>

#include <chrono>
#include <random>
#include <thread>

namespace kheper {
namespace {

PictureOptions picture_here(const Settings& settings) {
    return picture_options_of(settings, is_drawn_in_software() ? Quality::low : Quality::high);
}

} // namespace

Game::Game(Opening opening)
    : opening_(std::move(opening)), trace_(opening_.trace), settings_file_(settings_folder() / "settings.toml"),
      settings_(settings_file_.load()), difficulty_set_(settings_.difficulty),
      first_run_(opening_.run.empty() ? nullptr : std::make_shared<const Run>(read_run(opening_.run))),
      first_venue_(first_run_ ? open_venue_of(*first_run_, opening_.run, opening_.choice)
                              : open_venue(choice_of(opening_.choice.level))),
      first_ghost_(opening_.ghost.empty() ? nullptr : open_ghost(opening_.ghost, first_venue_)),
      store_(saves_folder() / "runs"), progress_file_(saves_folder() / "progress.json"),
      progress_(progress_file_.load()), panel_context_(install_folder() / "fonts/text.ttf"),
      window_(or_throw(Window::open({1280, 720}, window_mode_of(settings_)))),
      studio_(picture_here(settings_), &mixer_),
      bench_(window_, studio_, first_venue_, data_folders(opening_.choice.mods, first_venue_.level->path)),
      settings_pages_(
          settings_,
          [this] {
              apply_settings();
              settings_file_.save(settings_);
          },
          [this] { show(home_); }) {
    enter(first_venue_);
    apply_settings();
    if (const std::shared_ptr<const Run> given = first_ghost_ ? first_ghost_ : first_run_) {
        visit_->add_rival({(first_ghost_ ? opening_.ghost : opening_.run).stem().string(), given});
    }
    if (opening_.edits) {
        bench_.toggle(*visit_);
    }
    if (first_run_) {
        watch(first_run_);
    } else {
        show(opening_.choice.level.empty() ? Screen::title : Screen::playing);
    }
}

LevelChoice Game::choice_of(const Path& level) const {
    LevelChoice choice = opening_.choice;
    choice.level = level;
    if (level.empty()) {
        // The title's backdrop.
        const Defs defs = or_throw(load_defs(data_folders(choice.mods)));
        choice.level = defs.shelf<CampaignDef>().defs.at(0).levels.front();
    }
    choice.difficulty = choice.difficulty.empty() ? settings_.difficulty : choice.difficulty;
    return choice;
}

void Game::report(const Error& problem) {
    fmt::print(stderr, "{}\n", problem.text());
    trouble_ = problem.brief();
    trouble_left_ = 12;
}

void Game::apply_settings() {
    window_.set_mode(window_mode_of(settings_));
    window_.set_vsync(settings_.vsync);
    if (const Result<void> set = catching([&] { studio_.set_options(picture_here(settings_)); }); !set) {
        report(set.error());
    }
    mixer_.set_volumes({settings_.volume, settings_.effects_volume, settings_.music_volume});
    label_keys();
    if (live_split_ && (!settings_.live_split || live_split_->port() != settings_.live_split_port)) {
        live_split_.reset();
    }
    if (std::exchange(difficulty_set_, settings_.difficulty) != settings_.difficulty) {
        opening_.choice.difficulty.clear();
        visit_->set_difficulty(settings_.difficulty);
    }
}

void Game::run() {
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;
    constexpr double slowest_cap = 10;
    Clock::time_point began = Clock::now();
    for (double seconds = 0; frame(seconds);) {
        if (settings_.frame_cap > 0) {
            std::this_thread::sleep_until(began + Seconds(1 / std::max(settings_.frame_cap, slowest_cap)));
        }
        const Clock::time_point now = Clock::now();
        seconds = Seconds(now - std::exchange(began, now)).count();
    }
    visit_.reset();
    store_.wait();
    report_problems();
}

bool Game::frame(double seconds) {
    for (const Input& input : window_.poll()) {
        handle(input);
    }
    update(seconds);
    present(seconds);
    return screen_ != Screen::closed;
}

void Game::update(double seconds) {
    age_ += seconds;
    screen_age_ += seconds;
    trouble_left_ -= std::min(seconds, 0.1);
    menu_.update(seconds);
    bench_.update(*visit_, screen_ == Screen::playing);
    if (screen_ == Screen::watching) {
        visit_->replay()->update(seconds);
        window_.capture_mouse(visit_->replay()->wants_mouse());
    } else if (screen_ == Screen::playing) {
        window_.capture_mouse(!bench_.has_mouse());
        visit_->play().update(seconds);
        follow_journey();
        if (const Rumble rumble = visit_->play().take_rumble();
            rumble.seconds > 0 && device_ == InputDevice::pad && settings_.rumble > 0) {
            window_.rumble(rumble.heavy * settings_.rumble, rumble.light * settings_.rumble, rumble.seconds);
        }
        tell_live_split();
        if (session().is_over() && !visit_->play().is_rewinding()) {
            finish();
        } else if (visit_->play().take_call_to_shop()) {
            show(Screen::shop);
        }
    }
    report_problems();
}

void Game::report_problems() {
    const std::optional<Error> fault = bench_.fault();
    if (const std::string text = fault ? fault->text() : ""; std::exchange(fault_told_, text) != text) {
        fault ? report(*fault) : void(trouble_left_ = 0);
    }
    trouble_left_ = fault ? std::max(trouble_left_, 1.0) : trouble_left_;
    for (const std::vector<Error>& problems :
         {store_.take_problems(), settings_file_.take_problems(), progress_file_.take_problems()}) {
        for (const Error& problem : problems) {
            report(problem);
        }
        trouble_ += problems.size() > 1 ? fmt::format(" ({} more in the terminal)", problems.size() - 1) : "";
    }
}

void Game::finish() {
    visit_->finish();
    note_finish();
    if (const Run& run = *visit_->last_run(); run.tally) {
        scores_ = store_.high_scores(run.level, run.body, run.difficulty, run.mods);
    }
    show(Screen::results);
}

void Game::draw_seed() {
    std::random_device entropy;
    visit_->set_seed(std::uniform_int_distribution<std::uint64_t>(1, 999'999)(entropy));
}

void Game::tell_live_split() {
    if (settings_.live_split && !live_split_) {
        live_split_.emplace(static_cast<std::uint16_t>(settings_.live_split_port));
    }
    if (live_split_) {
        live_split_->follow(session());
    }
}

void Game::show(Screen screen) {
    if (screen != Screen::playing) {
        progress_file_.save(progress_);
    }
    if (screen == Screen::title || screen == Screen::levels) {
        is_on_journey_ = false;
        visit_->restart();
        tell_live_split();
    }
    if (screen == Screen::levels || screen == Screen::ending) {
        levels_ = list_levels(choice_of(opening_.choice.level), session().venue(), store_);
    }
    if (screen == Screen::playing || screen == Screen::watching) {
        menu_.forget();
    } else {
        visit_->play().release_keys();
    }
    if (visit_->replay() != nullptr) {
        visit_->replay()->release_keys();
    }
    const bool is_aside = screen == Screen::settings || screen == Screen::leaving || screen == Screen::starting_over;
    home_ = is_aside ? home_ : screen;
    screen_ = screen;
    screen_age_ = 0;
    window_.capture_mouse(screen == Screen::playing && !bench_.has_mouse());
}

void Game::quit() {
    show(bench_.book().unsaved().empty() || screen_ == Screen::leaving ? Screen::closed : Screen::leaving);
}

void Game::enter(Venue venue) {
    std::vector<Error> problems;
    ShippedRuns shipped = shipped_runs_of(*venue.level, opening_.choice.mods, problems);
    std::ranges::for_each(problems, [&](const Error& problem) { report(problem); });
    const bool is_first = visit_ == nullptr;
    visit_ = std::make_unique<Visit>(std::move(venue), std::move(shipped), studio_, settings_, store_, trace_);
    visit_->play().drive_with(opening_.source);
    if (!is_first) {
        bench_.follow(session().venue(), folders());
    }
    label_keys();
    if (session().level().survival && !opening_.choice.seed) {
        draw_seed();
        visit_->restart();
    }
}

void Game::label_keys() {
    keys_ = key_labels(settings_, device_, session().level().mode);
}

void Game::start(const Path& level) {
    const Result<void> loaded = catching([&] {
        // The backdrop is already loaded and lit.
        Venue venue = open_venue(choice_of(level));
        if (venue.level->identity != session().level().identity || venue.fingerprint != session().venue().fingerprint) {
            enter(std::move(venue));
        }
    });
    loaded ? restart() : report(loaded.error());
}

void Game::restart() {
    visit_->restart();
    tell_live_split();
    show(Screen::playing);
}

void Game::watch(std::shared_ptr<const Run> run) {
    visit_->watch(std::move(run));
    if (const std::string& doubt = visit_->replay()->doubt(); !doubt.empty()) {
        fmt::print(stderr, "{}: {}\n", opening_.run.string(), doubt);
    }
    show(Screen::watching);
}

void Game::take_over() {
    visit_->take_over();
    show(Screen::playing);
}

void Game::note_device(const Input& input) {
    const bool is_pushed = input.type == Input::Type::look_stick && length(input.motion) > 0.5;
    if (input.type == Input::Type::press || is_pushed) {
        const InputDevice device = is_pushed || input.is_from_pad() ? InputDevice::pad : InputDevice::keyboard;
        if (std::exchange(device_, device) != device) {
            label_keys();
        }
    }
}

void Game::handle(const Input& input) {

    const auto is_press_of = [&](std::string_view key, std::string_view button) {
        return input.type == Input::Type::press && (input.key == key || input.key == button);
    };
    const bool is_lost = input.type == Input::Type::focus_lost || input.type == Input::Type::pad_lost;
    note_device(input);
    if (screen_ == Screen::closed || (screen_ == Screen::playing && bench_.take(input, *visit_))) {
        return;
    }
    if (input.type == Input::Type::quit) {
        quit();
    } else if (is_lost && bench_.is_open()) {
        visit_->play().release_keys(); // The designer has gone to another editor, and wants to see what it saves.
    } else if (!is_in_menu() && (is_press_of("Escape", "Pad Start") || (is_lost && screen_ == Screen::playing))) {
        show(Screen::paused);
    } else if (screen_ == Screen::watching && is_press_of("Return", "Pad X") && visit_->replay()->can_take_over()) {
        take_over();
    } else if (handle_attempt_keys(input)) {
        return;
    } else if (screen_ == Screen::watching) {
        visit_->replay()->handle(input, studio_.canvas.whole_size());
    } else if (screen_ == Screen::playing) {
        visit_->play().handle(input);
    } else if (!is_still_playing(input)) {
        handle_in_menu(input);
    }
}

/// A finger that is still playing must not run through a menu that has opened by itself.
bool Game::is_still_playing(const Input& input) {
    const bool was_fighting = static_cast<bool>(session().level().survival);
    const bool is_early = screen_age_ <= (was_fighting ? 0.7 : 0.35);
    const bool is_shot = visit_->play().is_pressed("fire", input);
    if (screen_ != Screen::results && screen_ != Screen::shop) {
        return false;
    }
    screen_age_ = is_early && was_fighting && is_shot ? 0 : screen_age_;
    return is_early || (input.type == Input::Type::repeat && screen_ == Screen::results);
}

void Game::handle_in_menu(const Input& input) {
    constexpr std::array sounds{MenuSound::move, MenuSound::choose, MenuSound::adjust, MenuSound::back};
    if (const Menu::Response response = menu_.handle(page(), input, studio_.canvas.whole_size());
        response != Menu::Response::none) {
        visit_->stage().sound()->play_menu_sound(sounds[static_cast<std::size_t>(response) - 1]);
    }
}

/// Those that act on the attempt or the view as a whole. Some work from the pause and the results too.
bool Game::handle_attempt_keys(const Input& input) {
    Play& play = visit_->play();
    const bool is_near_play = screen_ == Screen::playing ||
                              ((screen_ == Screen::paused || screen_ == Screen::results) && !input.is_from_pad());
    if (is_near_play && play.is_pressed("restart", input)) {
        restart();
    } else if ((screen_ == Screen::playing || (screen_ == Screen::watching && !input.is_from_pad())) &&
               play.is_pressed("camera", input)) {
        settings_.third_person = !settings_.third_person;
        settings_file_.save(settings_);
    } else if (is_near_play && visit_->replay() == nullptr && play.is_pressed("load_state", input) &&
               (play.has_saved_state() || !is_in_menu())) {
        visit_->load_state();
        show(Screen::playing);
    } else if (screen_ == Screen::playing && play.is_pressed("workbench", input)) {
        bench_.toggle(*visit_);
    } else if (is_near_play && screen_ == Screen::results && play.is_pressed("rewind", input)) {
        visit_->reopen();
        show(Screen::playing);
        play.handle(input);
    } else {
        return false;
    }
    return true;
}

/// Drifting above the start, with the way ahead to the right of the menu.
Outlook Game::backdrop() const {
    const Place& start = session().level().start;
    const Vec3 eye = start.feet + up * 40.0;
    if (session().level().mode == Mode::frieze) {
        return {.free_eye = eye + Vec3{40 * std::sin(age_ / 7), 0, 120}};
    }
    const Vec3 rise =
        right_of(heading_of(start.yaw)) * (150 + 40 * std::sin(age_ / 7)) + up * (90 + 14 * std::sin(age_ / 5));
    const double clear = sweep_level(session().level(), session().world(), Box{eye, eye}.grown(12), rise).fraction;
    return {.aim = {start.yaw + 22 + 2.5 * std::sin(age_ / 7), 9},
            .field_of_view = 85,
            .free_eye = eye + rise * clear,
            .shows_player = false};
}

/// The scene, with its HUD and its sound.
const Scene& Game::compose(Canvas& canvas, double seconds) {
    Canvas* hud = is_in_menu() ? nullptr : &canvas;
    const Scene* scene = nullptr;
    if (home_ == Screen::title || home_ == Screen::levels || home_ == Screen::credits || home_ == Screen::ending) {
        scene = &visit_->stage().compose(backdrop());
    } else {
        scene = visit_->replay() != nullptr ? &visit_->replay()->compose(hud, keys_, device_)
                                            : &visit_->play().compose(hud, keys_);
    }
    const bool is_moving = screen_ == Screen::watching ? visit_->replay()->is_moving()
                                                       : screen_ == Screen::playing && visit_->play().is_moving();
    visit_->stage().sound()->listen(scene->camera.eye, aim_along(scene->camera.forward), seconds, is_moving);
    if (hud != nullptr) {
        draw_journey_clock(canvas);
    }
    return *scene;
}

void Game::present(double seconds) {
    const glm::ivec2 size = window_.pixels();
    Canvas& canvas = studio_.canvas;
    canvas.begin(size);
    const bool shows_panels = bench_.is_open() && screen_ == Screen::playing;
    const auto lap = [logbook = shows_panels ? bench_.logbook() : nullptr](std::string_view part) {
        if (logbook != nullptr) {
            part.empty() ? logbook->start() : logbook->lap(part);
        }
    };
    lap("");
    const Scene* scene = &compose(canvas, seconds);
    window_.set_title(is_in_menu() && screen_ != Screen::title ? "Kheper: " + heading() : "Kheper");
    canvas.unframe();
    if (shows_panels) {
        scene = &bench_.decorate(*scene, canvas, *visit_);
    }
    if (is_in_menu() && screen_ != Screen::closed) {
        const MenuPage shown = page();
        draw_menu(canvas, shown, menu_.state_on(shown),
                  device_ == InputDevice::pad ? "A: choose   ·   B: back" : "Return: choose   ·   Esc: back");
    }
    if (trouble_left_ > 0 && !shows_panels) {
        draw_prompt(canvas, screen_ == Screen::playing ? canvas.size().y - 130 : 56, trouble_, {},
                    std::min(trouble_left_, 1.0));
    }
    lap("compose");
    studio_.renderer.draw(*scene, canvas, size).copy_to(nullptr);
    lap("draw");
    if (shows_panels) {
        bench_.draw_panels(*visit_, scene->camera);
    }
    window_.show_frame();
}

} // namespace kheper
