#pragma once

#include "app/settings.hpp"
#include "platform/input.hpp"
#include "sim/command.hpp"

#include <set>

namespace kheper {

/// Gathers keys and mouse motion, which come at any time, into commands, which are taken once a tick.
class Controls {
public:
    explicit Controls(const Settings& settings) : settings_(settings) {}

    void handle(const Input& input);
    /// For when the window loses focus or a menu opens, since the releases will go elsewhere.
    void release_all();

    /// Every press is in some command, however short, and two presses have a release between them.
    Command next_command();

    [[nodiscard]] bool is_bound(std::string_view action, const std::string& key) const;
    [[nodiscard]] bool is_held(std::string_view action) const;

    /// Whether the next command would do anything but look.
    [[nodiscard]] bool wants_to_act() const;

    /// Unrounded, and newer than the last command, so that the view answers the mouse every frame.
    [[nodiscard]] Aim aim() const { return aim_; }
    void set_aim(Aim aim) { aim_ = aim; }

private:
    struct ActionState {
        int presses = 0;    ///< Not yet in a command.
        bool given = false; ///< In the last command.
    };

    [[nodiscard]] bool is_down(const Binding& binding) const;
    bool take(const Binding& binding);

    const Settings& settings_;
    std::set<std::string> down_;
    std::map<std::string, ActionState> actions_;
    Aim aim_;
};

} // namespace kheper
