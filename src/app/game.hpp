#pragma once

#include "app/content.hpp"
#include "app/play.hpp"
#include "platform/window.hpp"
#include "ui/menu.hpp"

namespace kheper {

/// The window, and which screen it shows. game_pages.cpp says what is on each menu.
class Game {
public:
    /// With no level in `choice`, starts at the title. Throws BadInput.
    Game(LevelChoice choice, const std::string& trace);

    void run();

private:
    enum class Screen : std::uint8_t { title, playing, paused, results, settings, keys, closed };

    struct Listed {
        std::string title;
        Path file;
    };

    void show(Screen screen);
    void start(const Path& level);
    void restart();
    void finish();
    void handle(const Input& input);
    void handle_in_menu(const Input& input);
    void go_back();
    void draw();
    void report_settings_problem();

    [[nodiscard]] MenuPage page();
    [[nodiscard]] MenuPage title_page();
    [[nodiscard]] MenuPage pause_page();
    [[nodiscard]] MenuPage results_page();
    [[nodiscard]] MenuPage settings_page();
    [[nodiscard]] MenuPage keys_page();
    [[nodiscard]] MenuItem link_to(std::string label, Screen screen);

    LevelChoice choice_;
    std::vector<Listed> levels_;
    TraceFile trace_;
    Session first_session_; ///< Loaded before the window opens, so that a bad map opens none.
    SettingsFile settings_file_;
    Settings settings_;
    Window window_;
    KeyLabels keys_;
    Studio studio_;
    std::unique_ptr<Play> play_; ///< Behind the title too, as its backdrop.

    Screen screen_ = Screen::title;
    Screen home_ = Screen::title; ///< Where leaving the settings leads.
    Menu menu_;
    std::string trouble_;                  ///< Shown under every menu.
    std::map<std::uint64_t, Ticks> bests_; ///< Since the game was started, by Level::identity.
    std::optional<Ticks> best_before_;
};

} // namespace kheper
