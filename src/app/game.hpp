#pragma once

#include "app/error_toasts.hpp"
#include "app/level_list.hpp"
#include "app/live_split.hpp"
#include "app/loaded_level.hpp"
#include "app/profile/campaign_progress.hpp"
#include "app/profile/level_records.hpp"
#include "app/profile/settings_file.hpp"
#include "app/settings_pages.hpp"
#include "app/workbench_host.hpp"

namespace kheper {

/// What the command line asks the window to open with. With neither a level nor a run, it is the title.
struct LaunchOptions {
    LevelChoice choice;
    std::string trace;
    Path ghost; ///< To race.
    Path run;   ///< To watch.
    bool edits = false;
    CommandSource source; ///< Plays every level, in place of the controls.
};

/// The window, and which screen it shows.
class Game {
public:
    /// Throws BadInput.
    explicit Game(LaunchOptions launch);

    /// Until the player quits.
    void run();
    /// Takes the inputs that have come, lets that much time pass, and draws. False once the player has quit.
    bool frame(double seconds);

    /// Of the menu that is open, or nothing.
    [[nodiscard]] std::string heading() { return is_in_menu() ? page().heading : ""; }
    /// Each item of it, as its label and its value.
    [[nodiscard]] std::vector<std::string> menu_lines();
    [[nodiscard]] const Session& session() const { return loaded_->session(); }

private:
    enum class Screen : std::uint8_t {
        title,
        levels,
        credits,
        settings,
        playing,
        watching,
        paused,
        shop,
        results,
        ending,
        leaving,       ///< With changes that are not saved.
        starting_over, ///< With a game under way.
        closed
    };

    [[nodiscard]] bool is_in_menu() const { return screen_ != Screen::playing && screen_ != Screen::watching; }
    [[nodiscard]] LevelChoice choice_of(const Path& level) const;
    [[nodiscard]] DataFolders folders() const { return data_folders(launch_.choice.mods, session().level().path); }

    void show(Screen screen);
    void enter(SessionConfig config);
    void start(const Path& level);
    void open_lists();
    void save_what_waits();
    [[nodiscard]] bool has_unsaved() const;
    void restart();
    void draw_seed();
    void finish();
    void watch(std::shared_ptr<const Run> run);
    void take_over();
    void quit();
    void label_keys();
    void apply_settings();
    void change_settings();
    void update(double seconds);
    void tell_live_split(double seconds = 0);
    void report_problems();

    // game_input.cpp
    void handle(const Input& input);
    void note_device(const Input& input);
    bool is_still_playing(const Input& input);
    bool handle_attempt_keys(const Input& input);
    void handle_in_menu(const Input& input);

    // game_picture.cpp
    [[nodiscard]] ViewOptions backdrop() const;
    const Scene& compose(Canvas& canvas, double seconds);
    void present(double seconds);

    // campaign_pages.cpp
    void continue_playthrough(std::uint32_t id);
    [[nodiscard]] MenuItem continue_item(const Playthrough& playthrough);
    [[nodiscard]] std::vector<MenuItem> campaign_items();
    [[nodiscard]] std::vector<MenuItem> new_game_items();
    [[nodiscard]] std::optional<MenuItem> onward_item();
    [[nodiscard]] MenuPage starting_over_page();
    [[nodiscard]] MenuPage ending_page();

    // score_pages.cpp
    [[nodiscard]] MenuItem seed_item();
    [[nodiscard]] MenuPage score_page(const WaveScore& wave_score);
    [[nodiscard]] MenuPage shop_page();

    // game_pages.cpp
    [[nodiscard]] MenuItem link_to(std::string label, Screen screen);
    [[nodiscard]] std::optional<std::string> key_to_level(const LevelEntry& level) const;
    [[nodiscard]] MenuItem level_item(const LevelEntry& level);
    [[nodiscard]] MenuPage page();
    [[nodiscard]] MenuPage title_page();
    [[nodiscard]] MenuPage levels_page();
    [[nodiscard]] MenuPage pause_page();
    [[nodiscard]] MenuPage replay_page();
    [[nodiscard]] MenuPage results_page();
    [[nodiscard]] MenuPage leaving_page();

    LaunchOptions launch_;
    TraceFile trace_;
    SettingsFile settings_file_;
    Settings settings_;
    std::string difficulty_set_; ///< As the settings last had it. The command line's holds until that changes.
    // These three are loaded before the window opens, so that a bad file opens none.
    std::shared_ptr<const Run> first_run_;
    SessionConfig first_config_;
    std::shared_ptr<const Run> first_ghost_;

    RunStore store_;
    LevelRecords records_{store_};
    CampaignProgress campaigns_;
    double since_saving_ = 0;      ///< Seconds since what could not be saved was last tried.
    MapOrigin origin_;             ///< Of the level being played.
    bool has_opened_more_ = false; ///< The last finish has, besides the next level.
    PanelContext panel_context_;
    std::optional<LiveSplit> live_split_;
    Window window_;
    Mixer mixer_ = Mixer::on_device();
    RenderContext context_;
    WorkbenchHost workbench_;
    std::unique_ptr<LoadedLevel> loaded_; ///< Behind the title too, as its backdrop.
    std::vector<LevelEntry> levels_;
    std::vector<HighScore> scores_;  ///< Beside the results.
    std::int64_t score_to_beat_ = 0; ///< The highest before the last finish.

    Screen screen_ = Screen::title;
    Screen home_ = Screen::title; ///< Where leaving the settings leads.
    Menu menu_;
    SettingsPages settings_pages_;
    InputDevice device_ = InputDevice::keyboard; ///< The one last used, which prompts name.
    KeyLabels keys_;
    double screen_age_ = 0; ///< Seconds.
    double age_ = 0;        ///< Seconds.
    ErrorToasts toasts_;
};

} // namespace kheper
