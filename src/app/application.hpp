#pragma once

#include "app/game.hpp"

namespace kheper {

/// The window's whole life. Each frame is either the game's, or shows how far a level has loaded.
class Application {
public:
    /// Throws BadInput. A bad file opens no window.
    explicit Application(const LaunchOptions& launch);

    /// Takes the inputs that have come, lets that much time pass, and draws. False once the player has quit, and all is
    /// stored. Throws BadInput if the first level cannot be loaded.
    bool frame(double seconds);
    /// The same by the clock, and no more often than the settings' cap.
    bool timed_frame();

    [[nodiscard]] bool is_loading() const { return load_ != nullptr; }
    /// Null until the first level is loaded.
    [[nodiscard]] Game* game() { return game_.get(); }

private:
    explicit Application(std::unique_ptr<LevelLoad> first) : load_(std::move(first)) {}

    void begin_load(const LaunchOptions& request);
    /// False if the player has quit.
    bool wait_for_level(double seconds);
    /// `problem` is as for `answer_drop`. True if the host has shown it.
    bool end_load(const std::optional<std::string>& problem);
    void fail_load(const Error& error);
    void arrive(const LaunchFiles& files);
    void draw_progress(const LevelLoad& load);

    Devices devices_;
    std::unique_ptr<LevelLoad> load_;
    Path dropped_; ///< What the load is of, if it is of that.
    std::unique_ptr<Game> game_;
    std::vector<Input> inputs_; ///< Those that come during a load wait for its end.
    double loading_for_ = 0;    ///< Seconds.
    std::chrono::steady_clock::time_point frame_began_ = std::chrono::steady_clock::now();
};

} // namespace kheper
