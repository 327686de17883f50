#pragma once

#include "app/profile/settings.hpp"
#include "present/aim_assist.hpp"

#include <ranges>
#include <set>

namespace kheper {

/// Gathers keys, mouse motion and sticks, which come at any time, into commands, which are taken once a tick.
class Controls {
public:
    explicit Controls(const Settings& settings, const ModeDef& mode = {})
        : settings_(settings), scope_(scope_of(mode)) {}

    void set_mode(const ModeDef& mode) { scope_ = scope_of(mode); }
    void handle(const Input& input);
    /// For when the window loses focus or a menu opens, since the releases will go elsewhere.
    void release_all();
    /// To be called every frame: turns the view by the look stick, and by any help.
    void turn(double seconds, const AimAssist::Help& help = {});

    /// Every press is in some command, however short, and two presses have a release between them.
    Command next_command();
    /// Takes the next command as a free camera's, and returns how far that goes in this time.
    Vec3 next_flight(double seconds);
    /// Lets go of a toggled button that has done its work.
    void unlatch(std::string_view action) { latched_.erase(std::string(action)); }

    [[nodiscard]] bool is_bound(std::string_view action, const std::string& key) const;
    [[nodiscard]] bool is_held(std::string_view action) const;
    /// Whether the next command would do anything but look.
    [[nodiscard]] bool wants_to_act() const;
    /// The one last aimed with.
    [[nodiscard]] InputDevice aiming_device() const { return aiming_device_; }

    /// Unrounded, and newer than the last command, so that the view answers the mouse every frame.
    [[nodiscard]] Aim aim() const { return aim_; }
    void set_aim(Aim aim) { aim_ = {wrap_degrees(aim.yaw), std::clamp(aim.pitch, -steepest_pitch, steepest_pitch)}; }

private:
    struct ActionState {
        int presses = 0;    ///< Not yet in a command.
        bool given = false; ///< In the last command.
    };

    [[nodiscard]] auto bindings() const {
        return settings_.bindings |
               std::views::filter([this](const Binding& binding) { return binding.holds_in(scope_); });
    }
    void press(const std::string& key);
    [[nodiscard]] bool is_down(const Binding& binding) const;
    bool take(const Binding& binding);
    /// With a round dead zone, and from there to the rim raised to `curve`.
    [[nodiscard]] Vec2 shaped(const Vec2& stick, double curve) const;

    const Settings& settings_;
    Binding::Scope scope_;
    std::set<std::string> down_;
    std::set<std::string> latched_; ///< Actions that a toggle holds.
    std::map<std::string, ActionState> actions_;
    Vec2 move_stick_{};
    Vec2 look_stick_{};
    Aim aim_;
    InputDevice aiming_device_ = InputDevice::keyboard;
    double mouse_pace_ = 1;
    bool has_mouse_moved_ = false; ///< In this frame.
};

} // namespace kheper
