#pragma once

#include "app/content.hpp"
#include "app/live_split.hpp"
#include "app/play.hpp"
#include "app/watch.hpp"
#include "platform/window.hpp"
#include "replay/run_store.hpp"
#include "ui/menu.hpp"

namespace kheper {

/// What the command line asks the window to open with. With neither a level nor a run, it is the title.
struct Opening {
    LevelChoice choice;
    std::string trace;
    Path ghost; ///< To race.
    Path run;   ///< To watch.
};

/// The window, and which screen it shows. game_pages.cpp says what is on each menu.
class Game {
public:
    /// Throws BadInput.
    explicit Game(Opening opening);

    void run();

private:
    enum class Screen : std::uint8_t { title, playing, watching, paused, results, settings, keys, closed };

    struct Listed {
        std::string title;
        Path file;
    };

    [[nodiscard]] const Session& session() const { return stage_->session(); }

    void show(Screen screen);
    void enter(Venue venue);
    void start(const Path& level);
    void restart();
    void watch(std::shared_ptr<const Run> run);
    void take_over();
    void choose_rival(int by);
    /// Stores the attempt under way, if there is one that has not been.
    std::shared_ptr<const Run> keep_attempt();
    void finish();

    void handle(const Input& input);
    bool handle_run_keys(const Input& input);
    void handle_in_menu(const Input& input);
    void go_back();
    void update(double seconds);
    void tell_live_split();
    void draw();
    void report(const Error& problem);
    void report_settings_problem();

    [[nodiscard]] MenuPage page();
    [[nodiscard]] MenuPage title_page();
    [[nodiscard]] MenuPage pause_page();
    [[nodiscard]] MenuPage replay_page();
    [[nodiscard]] MenuPage results_page();
    [[nodiscard]] MenuPage settings_page();
    [[nodiscard]] MenuPage keys_page();
    [[nodiscard]] MenuItem link_to(std::string label, Screen screen);
    [[nodiscard]] MenuItem rival_item();

    Opening opening_;
    std::vector<Listed> levels_;
    TraceFile trace_;
    // These three are loaded before the window opens, so that a bad file opens none.
    std::shared_ptr<const Run> first_run_;
    Venue first_venue_;
    std::shared_ptr<const Run> first_ghost_;

    SettingsFile settings_file_;
    Settings settings_;
    RunStore store_;
    std::optional<LiveSplit> live_split_;
    Window window_;
    KeyLabels keys_;
    Studio studio_;
    std::unique_ptr<Stage> stage_; ///< Behind the title too, as its backdrop.
    std::unique_ptr<Play> play_;
    std::unique_ptr<Watch> watch_; ///< While there is one, it has the stage.

    /// The player's best is first, even where there is none yet, and no ghost is last.
    std::vector<Rival> rivals_;
    std::size_t rival_ = 0;
    std::shared_ptr<const Run> last_run_;    ///< The attempt on the stage, once it is stored.
    std::shared_ptr<const Run> best_before_; ///< What that was up against.

    Screen screen_ = Screen::title;
    Screen home_ = Screen::title; ///< Where leaving the settings leads.
    Menu menu_;
    std::string trouble_; ///< Shown under every menu.
};

} // namespace kheper
