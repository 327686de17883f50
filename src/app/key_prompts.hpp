#pragma once

#include "app/profile/settings.hpp"

namespace kheper {

/// What prompts call each action: its first binding on the device that the player last used.
class KeyPrompts {
public:
    /// `settings` must outlive it.
    explicit KeyPrompts(const Settings& settings) : settings_(settings) {}

    void note_device(const Input& input, const ModeDef& mode);
    /// For when the level, the bindings or the keyboard's layout may have changed.
    void refresh(const ModeDef& mode);

    [[nodiscard]] InputDevice device() const { return device_; }
    [[nodiscard]] const KeyLabels& labels() const { return labels_; }

private:
    const Settings& settings_;
    InputDevice device_ = InputDevice::keyboard;
    KeyLabels labels_;
};

} // namespace kheper
