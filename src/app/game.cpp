#include "app/game.hpp"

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

Game::Game(Opening opening)
    : opening_(std::move(opening)), settings_file_(settings_folder() / "settings.toml"),
      settings_(settings_file_.load()), difficulty_set_(settings_.difficulty),
      first_run_(opening_.run.empty() ? nullptr : std::make_shared<const Run>(read_run(opening_.run))),
      first_venue_(first_run_ ? open_venue_of(*first_run_, opening_.run, opening_.choice)
                              : open_venue(choice_of(opening_.choice.level))),
      first_ghost_(opening_.ghost.empty() ? nullptr : open_ghost(opening_.ghost, first_venue_)),
      store_(players_run_folders(), cache_folder()), career_(saves_folder() / "progress.json"),
      panel_context_(install_folder() / "fonts/text.ttf"),
      window_(or_throw(Window::open({1280, 720}, window_mode_of(settings_)))),
      studio_(picture_here(settings_), &mixer_),
      workshop_(window_, studio_, first_venue_, data_folders(opening_.choice.mods, first_venue_.level->path)),
      settings_pages_(settings_, [this] { change_settings(); }, [this] { show(home_); }) {
    enter(first_venue_);
    apply_settings();
    trace_.open(opening_.trace);
    if (const std::shared_ptr<const Run> given = first_ghost_ ? first_ghost_ : first_run_) {
        visit_->add_rival({(first_ghost_ ? opening_.ghost : opening_.run).stem().string(), given});
    }
    if (opening_.edits) {
        workshop_.toggle(*visit_);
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

void Game::change_settings() {
    apply_settings();
    settings_file_.save(settings_);
}

void Game::apply_settings() {
    window_.set_mode(window_mode_of(settings_));
    window_.set_vsync(settings_.vsync);
    if (const Result<void> set = catching([&] { studio_.set_options(picture_here(settings_)); }); !set) {
        troubles_.report(set.error());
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
    workshop_.update(*visit_, screen_ == Screen::playing);
    if (screen_ == Screen::watching) {
        visit_->replay()->update(seconds);
        window_.capture_mouse(visit_->replay()->wants_mouse());
    } else if (screen_ == Screen::playing) {
        window_.capture_mouse(!workshop_.has_mouse());
        visit_->play().update(seconds);
        career_.count(visit_->play().take_played(), session());
        if (const Rumble rumble = visit_->play().take_rumble();
            rumble.seconds > 0 && device_ == InputDevice::pad && settings_.rumble > 0) {
            window_.rumble(rumble.heavy * settings_.rumble, rumble.light * settings_.rumble, rumble.seconds);
        }
        if (session().is_over() && !visit_->play().is_rewinding()) {
            finish();
        } else if (visit_->play().take_call_to_shop()) {
            show(Screen::shop);
        }
    }
    tell_live_split(seconds);
    constexpr double between_tries = 3;
    if (since_saving_ += seconds; since_saving_ > between_tries && has_unsaved()) {
        save_what_waits();
    }
    troubles_.update(seconds, workshop_.fault());
    report_problems();
}

bool Game::has_unsaved() const {
    return store_.has_unsaved() || career_.has_unsaved() || settings_file_.has_unsaved();
}

void Game::save_what_waits() {
    since_saving_ = 0;
    store_.try_again();
    if (career_.has_unsaved()) {
        career_.save();
    }
    if (settings_file_.has_unsaved()) {
        settings_file_.save(settings_);
    }
}

void Game::report_problems() {
    troubles_.report_all(store_.take_problems());
    troubles_.report_all(settings_file_.take_problems());
    troubles_.report_all(career_.take_problems());
}

void Game::finish() {
    const bool is_for_score = static_cast<bool>(session().level().survival);
    const std::vector<HighScore> before = is_for_score ? store_.high_scores(session().venue()) : scores_;
    score_to_beat_ = before.empty() || before.front().is_older ? 0 : before.front().tally.score;
    visit_->finish();
    has_opened_more_ = session().attempt().outcome == Outcome::finished && career_.note_finish(session(), origin_) &&
                       !settings_.unlock_all;
    if (is_for_score) {
        scores_ = store_.high_scores(session().venue());
    }
    show(Screen::results);
}

void Game::draw_seed() {
    std::random_device entropy;
    visit_->set_seed(std::uniform_int_distribution<std::uint64_t>(1, 999'999)(entropy));
}

void Game::tell_live_split(double seconds) {
    if (settings_.live_split && !live_split_) {
        live_split_.emplace(static_cast<std::uint16_t>(settings_.live_split_port), cache_folder() / "live-split.txt");
    }
    if (live_split_) {
        const Journey* journey = career_.journey();
        const TimedRun attempt = visit_->replay() != nullptr ? TimedRun{} : TimedRun::of(session());
        live_split_->follow(journey != nullptr ? TimedRun::of(*journey, career_.completed() != nullptr) : attempt,
                            seconds);
        if (live_split_->take_refusal()) {
            troubles_.report({"LiveSplit", 0,
                              "its timer is in use for something else, so this run is not timed. Load this run's "
                              "splits, or reset it"});
        }
    }
}

/// What the command line asked of the first level does not hold for one that is chosen here.
void Game::open_lists() {
    opening_.choice.body.clear();
    opening_.choice.seed.reset();
    career_.leave_journey();
    visit_->restart();
    tell_live_split();
}

void Game::show(Screen screen) {
    if (screen != Screen::playing) {
        career_.count(visit_->play().take_played(), session());
        career_.save();
    }
    if (screen == Screen::title || screen == Screen::levels) {
        open_lists();
    }
    if (screen == Screen::levels || screen == Screen::ending) {
        levels_ = list_levels(choice_of(opening_.choice.level), session().venue());
    }
    if (screen == Screen::levels) {
        std::vector<Path> maps(levels_.size());
        std::ranges::transform(levels_, maps.begin(), &Listed::file);
        // The level just played is the one whose records may have changed.
        std::ranges::partition(maps, [&](const Path& map) { return map == session().level().path; });
        records_.look_up(std::move(maps), choice_of(session().level().path));
    }
    label_keys(); // The keyboard's layout may have changed.
    if (screen == Screen::playing || screen == Screen::watching) {
        records_.stop();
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
    window_.capture_mouse(screen == Screen::playing && !workshop_.has_mouse());
}

void Game::quit() {
    show(workshop_.book().unsaved().empty() || screen_ == Screen::leaving ? Screen::closed : Screen::leaving);
}

void Game::enter(Venue venue) {
    std::vector<Error> problems;
    ShippedRuns shipped = shipped_runs_of(*venue.level, opening_.choice.mods, problems);
    troubles_.report_all(problems);
    const bool is_first = visit_ == nullptr;
    visit_ = std::make_unique<Visit>(std::move(venue), std::move(shipped), studio_, settings_, store_, trace_);
    visit_->play().drive_with(opening_.source);
    origin_ = origin_of(session().level().path, opening_.choice.mods);
    if (!is_first) {
        workshop_.follow(session().venue(), folders());
    }
    label_keys();
    if (session().level().survival && !opening_.choice.seed) {
        draw_seed();
        visit_->restart();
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
    keys_ = key_labels(settings_, device_, session().level().mode);
}

void Game::start(const Path& level) {
    const Result<void> loaded = catching([&] {
        // The backdrop is already loaded and lit.
        Venue venue = open_venue(choice_of(level));
        const Venue& now = session().venue();
        const bool has_same_start =
            venue.options.body == now.options.body && (now.level->survival || venue.options.seed == now.options.seed);
        if (venue.level->identity != now.level->identity || followed(venue.level->path) != followed(now.level->path) ||
            venue.fingerprint != now.fingerprint || venue.mods != now.mods || !has_same_start) {
            enter(std::move(venue));
        }
    });
    loaded ? restart() : troubles_.report(loaded.error());
}

void Game::restart() {
    visit_->restart();
    tell_live_split();
    show(Screen::playing);
}

void Game::watch(std::shared_ptr<const Run> run) {
    visit_->watch(std::move(run));
    if (const std::string& doubt = visit_->replay()->doubt(); !doubt.empty()) {
        print_note("{}: {}", opening_.run.string(), doubt);
    }
    show(Screen::watching);
}

void Game::take_over() {
    visit_->take_over();
    show(Screen::playing);
}

} // namespace kheper
