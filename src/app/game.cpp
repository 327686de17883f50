#include "app/game.hpp"

#include "app/ghost_runs.hpp"
#include "core/terminal.hpp"
#include "platform/folders.hpp"
#include "replay/run_file.hpp"
#include "sim/combat/effects/kinds.hpp"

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

Game::Game(LaunchOptions launch)
    : launch_(std::move(launch)), settings_file_(settings_folder() / "settings.toml"), settings_(settings_file_.load()),
      difficulty_set_(settings_.difficulty), first_run_(launch_.run.empty() ? nullptr : read_posed_run(launch_.run)),
      first_config_(first_run_ ? load_config_of(*first_run_, launch_.run, launch_.choice)
                               : load_config(choice_of(launch_.choice.level))),
      first_ghost_(launch_.ghost.empty() ? nullptr : open_ghost(launch_.ghost, first_config_)),
      store_(players_run_folders(), cache_folder()), campaigns_(saves_folder() / "progress.json"),
      panel_context_(install_folder() / "fonts/text.ttf"),
      window_(or_throw(Window::open({1280, 720}, window_mode_of(settings_)))),
      context_(picture_here(settings_), &mixer_),
      workbench_(window_, context_, first_config_, data_folders(launch_.choice.mods, first_config_.level->path)),
      settings_pages_(settings_, [this] { change_settings(); }, [this] { show(home_); }) {
    enter(first_config_);
    apply_settings();
    trace_.open(launch_.trace);
    if (const std::shared_ptr<const Run> given = first_ghost_ ? first_ghost_ : first_run_) {
        loaded_->add_rival({(first_ghost_ ? launch_.ghost : launch_.run).stem().string(), given});
    }
    if (launch_.edits) {
        workbench_.toggle(*loaded_);
    }
    if (first_run_) {
        watch(first_run_);
    } else {
        show(launch_.choice.level.empty() ? Screen::title : Screen::playing);
    }
}

LevelChoice Game::choice_of(const Path& level) const {
    LevelChoice choice = launch_.choice;
    choice.level = level;
    if (level.empty()) {
        // The title's backdrop.
        const Defs defs = or_throw(load_defs(data_folders(choice.mods)));
        choice.level = defs.table<CampaignDef>().defs.at(0).levels.front();
    }
    choice.difficulty = choice.difficulty.empty() ? settings_.difficulty : choice.difficulty;
    return choice;
}

void Game::change_settings() {
    apply_settings();
    settings_file_.save(settings_);
}

void Game::apply_settings() {
    window_.set_mode(window_mode_of(settings_));
    window_.set_vsync(settings_.vsync);
    if (const Result<void> set = catching([&] { context_.set_options(picture_here(settings_)); }); !set) {
        toasts_.report(set.error());
    }
    mixer_.set_volumes({settings_.volume, settings_.effects_volume, settings_.music_volume});
    label_keys();
    if (live_split_ && (!settings_.live_split || live_split_->port() != settings_.live_split_port)) {
        live_split_.reset();
    }
    if (std::exchange(difficulty_set_, settings_.difficulty) != settings_.difficulty) {
        launch_.choice.difficulty.clear();
        loaded_->set_difficulty(settings_.difficulty);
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
    loaded_.reset();
    save_what_waits();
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
    menu_.update(seconds);
    workbench_.update(*loaded_, screen_ == Screen::playing);
    if (screen_ == Screen::watching) {
        loaded_->replay()->update(seconds);
        window_.capture_mouse(loaded_->replay()->wants_mouse());
    } else if (screen_ == Screen::playing) {
        window_.capture_mouse(!workbench_.has_mouse());
        loaded_->play().update(seconds);
        campaigns_.count(loaded_->play().take_played(), session());
        if (const Rumble rumble = loaded_->play().take_rumble();
            rumble.seconds > 0 && device_ == InputDevice::pad && settings_.rumble > 0) {
            window_.rumble(rumble.heavy * settings_.rumble, rumble.light * settings_.rumble, rumble.seconds);
        }
        if (session().is_over() && !loaded_->play().is_rewinding()) {
            finish();
        } else if (loaded_->play().take_call_to_shop()) {
            show(Screen::shop);
        }
    }
    tell_live_split(seconds);
    constexpr double between_tries = 3;
    if (since_saving_ += seconds; since_saving_ > between_tries && has_unsaved()) {
        save_what_waits();
    }
    toasts_.update(seconds, workbench_.fault());
    report_problems();
}

bool Game::has_unsaved() const {
    return store_.has_unsaved() || campaigns_.has_unsaved() || settings_file_.has_unsaved();
}

void Game::save_what_waits() {
    since_saving_ = 0;
    store_.try_again();
    if (campaigns_.has_unsaved()) {
        campaigns_.save();
    }
    if (settings_file_.has_unsaved()) {
        settings_file_.save(settings_);
    }
}

void Game::report_problems() {
    toasts_.report_all(store_.take_problems());
    toasts_.report_all(settings_file_.take_problems());
    toasts_.report_all(campaigns_.take_problems());
}

void Game::finish() {
    const bool is_for_score = session().mode().is_for_score();
    const std::vector<HighScore> before = is_for_score ? store_.high_scores(session().config()) : scores_;
    score_to_beat_ = before.empty() || before.front().is_older ? 0 : before.front().wave_score.score;
    loaded_->finish();
    has_opened_more_ = session().attempt().outcome == Outcome::finished && campaigns_.note_finish(session(), origin_) &&
                       !settings_.unlock_all;
    if (is_for_score) {
        scores_ = store_.high_scores(session().config());
    }
    show(Screen::results);
}

void Game::draw_seed() {
    std::random_device entropy;
    loaded_->set_seed(std::uniform_int_distribution<std::uint64_t>(1, 999'999)(entropy));
}

void Game::tell_live_split(double seconds) {
    if (settings_.live_split && !live_split_) {
        live_split_.emplace(static_cast<std::uint16_t>(settings_.live_split_port), cache_folder() / "live-split.txt");
    }
    if (live_split_) {
        const Playthrough* playthrough = campaigns_.playthrough();
        const TimedRun attempt = loaded_->replay() != nullptr ? TimedRun{} : TimedRun::of(session());
        live_split_->follow(
            playthrough != nullptr ? TimedRun::of(*playthrough, campaigns_.completed() != nullptr) : attempt, seconds);
        if (live_split_->take_refusal()) {
            toasts_.report({"LiveSplit", 0,
                            "its timer is in use for something else, so this run is not timed. Load this run's "
                            "splits, or reset it"});
        }
    }
}

/// What the command line asked of the first level does not hold for one that is chosen here.
void Game::open_lists() {
    launch_.choice.body.clear();
    launch_.choice.seed.reset();
    campaigns_.leave_playthrough();
    loaded_->restart();
    tell_live_split();
}

void Game::show(Screen screen) {
    if (screen != Screen::playing) {
        campaigns_.count(loaded_->play().take_played(), session());
        campaigns_.save();
    }
    if (screen == Screen::title || screen == Screen::levels) {
        open_lists();
    }
    if (screen == Screen::levels || screen == Screen::ending) {
        levels_ = list_levels(choice_of(launch_.choice.level), session().config());
    }
    if (screen == Screen::levels) {
        std::vector<Path> maps(levels_.size());
        std::ranges::transform(levels_, maps.begin(), &LevelEntry::file);
        // The level just played is the one whose records may have changed.
        std::ranges::partition(maps, [&](const Path& map) { return map == session().level().path; });
        records_.look_up(std::move(maps), choice_of(session().level().path));
    }
    label_keys(); // The keyboard's layout may have changed.
    if (screen == Screen::playing || screen == Screen::watching) {
        records_.stop();
        menu_.forget();
    } else {
        loaded_->play().release_keys();
    }
    if (loaded_->replay() != nullptr) {
        loaded_->replay()->release_keys();
    }
    const bool is_aside = screen == Screen::settings || screen == Screen::leaving || screen == Screen::starting_over;
    home_ = is_aside ? home_ : screen;
    screen_ = screen;
    screen_age_ = 0;
    window_.capture_mouse(screen == Screen::playing && !workbench_.has_mouse());
}

void Game::quit() {
    show(workbench_.book().unsaved().empty() || screen_ == Screen::leaving ? Screen::closed : Screen::leaving);
}

void Game::enter(SessionConfig config) {
    std::vector<Error> problems;
    ShippedRuns shipped = shipped_runs_of(*config.level, launch_.choice.mods, problems);
    toasts_.report_all(problems);
    const bool is_first = loaded_ == nullptr;
    loaded_ = std::make_unique<LoadedLevel>(std::move(config), std::move(shipped), context_, settings_, store_, trace_);
    loaded_->play().drive_with(launch_.source);
    origin_ = origin_of(session().level().path, launch_.choice.mods);
    if (!is_first) {
        workbench_.follow(session().config(), folders());
    }
    label_keys();
    if (session().mode().is_for_score() && !launch_.choice.seed) {
        draw_seed();
        loaded_->restart();
    }
}

std::vector<std::string> Game::menu_lines() {
    std::vector<std::string> lines;
    for (const MenuItem& item : is_in_menu() ? page().items : std::vector<MenuItem>()) {
        lines.push_back(fmt::format("{}: {}", item.label, item.value));
    }
    return lines;
}

void Game::label_keys() {
    keys_ = key_labels(settings_, device_, session().mode());
}

void Game::start(const Path& level) {
    const Result<void> loaded = catching([&] {
        // The backdrop is already loaded and lit.
        SessionConfig config = load_config(choice_of(level));
        const SessionConfig& now = session().config();
        const bool has_same_start = config.options.body == now.options.body &&
                                    (now.mode().is_for_score() || config.options.seed == now.options.seed);
        if (config.level->identity != now.level->identity ||
            followed(config.level->path) != followed(now.level->path) || config.fingerprint != now.fingerprint ||
            config.mods != now.mods || !has_same_start) {
            enter(std::move(config));
        }
    });
    loaded ? restart() : toasts_.report(loaded.error());
}

void Game::restart() {
    loaded_->restart();
    tell_live_split();
    show(Screen::playing);
}

void Game::watch(std::shared_ptr<const Run> run) {
    loaded_->watch(std::move(run));
    if (const std::string& doubt = loaded_->replay()->doubt(); !doubt.empty()) {
        print_note("{}: {}", launch_.run.string(), doubt);
    }
    show(Screen::watching);
}

void Game::take_over() {
    loaded_->take_over();
    show(Screen::playing);
}

} // namespace kheper
