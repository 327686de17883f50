#include "app/profile/settings.hpp"

#include "platform/host.hpp"
#include "present/light.hpp"

namespace kheper {

std::vector<std::string> safe_keys(std::vector<std::string> keys) {
    const auto is_control = [](const std::string& key) { return key.ends_with(" Ctrl"); };
    if (host_traits().reserves_control && !std::ranges::all_of(keys, is_control)) {
        std::erase_if(keys, is_control);
    }
    return keys;
}

// The right thumb never has to leave its stick to run, fight and hack.
std::vector<Binding> default_bindings() {
    using enum Binding::Scope;
    return {
        {"forward", "Forward", {"W", "Up"}},
        {"back", "Backward", {"S", "Down"}},
        {"left", "Left", {"A", "Left"}},
        {"right", "Right", {"D", "Right"}},
        {"jump", "Jump", {"Space"}, {"Pad LB", "Pad A"}},
        {"dash", "Dash", {"Left Shift"}, {"Pad LS"}},
        {"slide", "Slide, pound", safe_keys({"Left Ctrl", "C"}), {"Pad LT"}},
        {"fire", "Fire", {"Mouse Left"}, {"Pad RT"}},
        {"hack", "Hack", {"Mouse Right", "E"}, {"Pad RB"}},
        {"melee", "Melee", {"F", "Mouse Middle"}, {"Pad RS"}},
        {"ability", "Ability", {"Q", "Mouse 4"}, {"Pad Y"}},
        {"ability2", "Second ability", {"G", "Mouse 5"}, {"Pad B"}},
        {"swap", "Other gun", {"X"}, {"Pad Right"}},
        {"reload", "Reload", {"R"}, {"Pad X"}},
        {"camera", "First or third person", {"V"}, {"Pad Up"}},
        {"rewind", "Rewind", {"B"}, {"Pad Left"}},
        {"retry", "Back to checkpoint", {"T"}, {"Pad Back"}, everywhere},
        {"restart", "Restart level", {"Backspace"}, {}, everywhere},
        {"save_state", "Save state", {"F5"}, {}, everywhere},
        {"load_state", "Load state", {"F9"}, {}, everywhere},
        {"slow_time", "Slow time", {"F6"}, {}, everywhere},
        {"workbench", "Workbench", {"F1"}, {}, everywhere},
        {"frieze_left", "Frieze: left", {"A", "Left"}, {"Pad Left"}, frieze},
        {"frieze_right", "Frieze: right", {"D", "Right"}, {"Pad Right"}, frieze},
        {"frieze_up", "Frieze: up", {"W", "Up"}, {"Pad Up"}, frieze},
        {"frieze_down", "Frieze: down", {"S", "Down"}, {"Pad Down"}, frieze},
        {"frieze_jump", "Frieze: jump", {"Space", "Z", "J"}, {"Pad A"}, frieze},
        {"frieze_dash", "Frieze: dash", {"Left Shift", "X", "K"}, {"Pad RT", "Pad X", "Pad RB", "Pad B"}, frieze},
        {"frieze_rewind", "Frieze: rewind", {"B"}, {"Pad LB"}, frieze},
    };
}

KeyLabels key_labels(const Settings& settings, InputDevice device, const ModeDef& mode) {
    KeyLabels labels;
    for (const Binding& binding : settings.bindings) {
        // What a pad lacks can still be done from the keyboard.
        const std::vector<std::string>& inputs = binding.on(device).empty() ? binding.keys : binding.on(device);
        const std::string first = inputs.empty() ? "no key" : key_label(inputs.front());
        if (binding.holds_in(scope_of(mode))) {
            labels.emplace(binding.name(),
                           device == InputDevice::pad && binding.is_direction() ? "Stick " + binding.action : first);
        }
    }
    return labels;
}

PictureOptions picture_options_of(const Settings& settings, Quality automatic) {
    const std::array qualities{automatic, Quality::low, Quality::medium, Quality::high};
    PictureOptions options{qualities[static_cast<std::size_t>(settings.quality)], settings.render_scale,
                           settings.retro};
    const auto swap = [&](unsigned spirit, unsigned harm) {
        options.swaps = {{{linear(palette::spirit), linear(rgb(spirit))}, {linear(palette::harm), linear(rgb(harm))}}};
    };
    // Each pair differs from the other, and from gold, along an axis that the eye in question still has.
    if (settings.colours == ColourScheme::red_green) {
        swap(0xd8f4ff, 0x4a3cff);
    } else if (settings.colours == ColourScheme::blue_yellow) {
        swap(0x20d8ff, 0xe00000);
    }
    return options;
}

bool is_third_person(const Settings& settings, const Viewer& viewer) {
    return !viewer.mode().is_side_on() && (settings.third_person || viewer.mode().is_third_person);
}

ViewOptions view_options_of(const Settings& settings, const Viewer& viewer, Aim aim, double blend) {
    return {.blend = blend,
            .aim = aim,
            .field_of_view = settings.field_of_view,
            .is_third_person = is_third_person(settings, viewer),
            .comforts = settings.comforts};
}

std::vector<std::string> difficulty_choices() {
    return {"easy", "normal", "hard"};
}

} // namespace kheper
