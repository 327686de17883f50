#include "app/profile/settings.hpp"

#include "present/light.hpp"

namespace kheper {
namespace {

const std::vector<std::string> window_names{"windowed", "borderless", "exclusive"};
const std::vector<std::string> quality_names{"auto", "low", "medium", "high"};

std::ptrdiff_t index_among(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::find(names, name) - names.begin();
}

} // namespace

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
        {"slide", "Slide, pound", {"Left Ctrl", "C"}, {"Pad LT"}},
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

std::vector<Option> options_of(Settings& settings) {
    using Number = Option::Number;
    using Choice = Option::Choice;
    constexpr Range percentage{0, 1, "%"};
    Settings& s = settings;
    return {
        {"Controls", "sensitivity", "Mouse sensitivity", Number{&s.sensitivity, {0.01, 100, ""}, 0.1},
         "As in Quake: a count of the mouse turns 0.022° times this."},
        {"Controls", "invert_mouse", "Invert mouse", &s.invert_mouse, "Pushing the mouse looks down."},
        {"Controls", "mouse_aim_assist", "Aim assist for the mouse", &s.mouse_aim_assist,
         "As strong as the gamepad's."},
        {"Controls", "slide", "Slide", Choice{&s.slide, {"hold", "toggle"}},
         "A toggled slide ends at a second press, a jump, a dash or a wall."},
        {"Controls", "fire", "Fire", Choice{&s.fire, {"hold", "toggle"}},
         "Toggled, an automatic or charged gun is held until a second press."},

        {"Gamepad", "look_speed", "Look speed", Number{&s.look_speed, {40, 720, "°/s"}, 20},
         "How fast the view turns with the stick pushed all the way."},
        {"Gamepad", "invert_pad", "Invert look", &s.invert_pad, "Pushing the stick looks down."},
        {"Gamepad", "dead_zone", "Dead zone", Number{&s.dead_zone, {0, 0.5, "%"}, 0.01},
         "Raise it if the view drifts by itself."},
        {"Gamepad", "look_curve", "Response curve", Number{&s.look_curve, {1, 3, ""}, 0.1},
         "1 is straight. More gives finer aim near the middle."},
        {"Gamepad", "aim_assist", "Aim assist", Number{&s.aim_assist, percentage, 0.1},
         "Slows the view over an enemy or a grenade, and draws it along."},
        {"Gamepad", "rumble", "Rumble", Number{&s.rumble, percentage, 0.1}, "From shots, blasts, wounds and the hack."},

        {"Display", "field_of_view", "Field of view", Number{&s.field_of_view, {70, 130, "°"}, 5},
         "Across a 16:9 picture. A wider one sees more."},
        {"Display", "third_person", "Third person", &s.third_person,
         "Over the shoulder. Shots go where the crosshair points."},
        {"Display", "window", "Window", Choice{&s.window, window_names},
         "Borderless and exclusive both fill the screen."},
        {"Display", "vsync", "Vertical sync", &s.vsync, "No tearing, for a little more delay."},
        {"Display", "frame_cap", "Frame cap", Number{&s.frame_cap, {0, 1000, " fps"}, 30},
         "It never changes the game's 120 ticks a second."},
        {"Display", "quality", "Quality", Choice{&s.quality, quality_names},
         "Medium adds bloom, relief and smooth edges; high, sharp shadows. Auto is high, or low with no graphics "
         "card."},
        {"Display", "render_scale", "Render scale", Number{&s.render_scale, {0.25, 2, "%"}, 0.05},
         "Of the scene. The HUD stays sharp."},
        {"Display", "retro", "Retro", &s.retro, "Few, crisp pixels, with dither."},

        {"Sound", "volume", "Volume", Number{&s.volume, percentage, 0.05}, "Scales both the effects and the music."},
        {"Sound", "effects_volume", "Effects", Number{&s.effects_volume, percentage, 0.05},
         "Weapons, enemies and movement."},
        {"Sound", "music_volume", "Music", Number{&s.music_volume, percentage, 0.05}, "It follows the danger."},

        {"Comfort", "bob", "Bob", &s.comforts.bob, "Hands sway in a stride, and the view dips on landing."},
        {"Comfort", "roll", "Roll", &s.comforts.roll, "The view leans in a strafe or a wall-run."},
        {"Comfort", "shake", "Shake", &s.comforts.shake, "Blasts, shots and wounds jolt the view."},
        {"Comfort", "flashes", "Flashes", &s.comforts.flashes,
         "Muzzles, blasts, the edges of the picture and the hack's glitch."},
        {"Comfort", "colours", "Colours", Choice{&s.colours, {"usual", "red-green", "blue-yellow"}},
         "Other colours for you and for harm, for each kind of colour blindness."},
        {"Comfort", "hud_scale", "HUD size", Number{&s.hud_scale, {0.6, 1.4, "%"}, 0.1},
         "Of all that is shown in play."},
        {"Comfort", "speedometer", "Speedometer", &s.speedometer, "Under the clock."},

        {"Game", "difficulty", "Difficulty", Choice{&s.difficulty, difficulty_choices()},
         "Enemies' harm and quickness, from the next start. Each has its own bests."},
        {"Game", "game_speed", "Game speed", Number{&s.game_speed, {0.5, 1, "%"}, 0.1},
         "Below 100%, a run is marked as assisted and is not a best."},
        {"Game", "unlock_all", "Unlock everything", &s.unlock_all, "Every level can be chosen, finished or not."},
        {"Game", "live_split", "LiveSplit", &s.live_split, "Works a LiveSplit server on this machine."},
        {"Game", "live_split_port", "LiveSplit port", Number{&s.live_split_port, {1, 65535, ""}, 1},
         "The port that LiveSplit's server listens on."},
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
    const std::ptrdiff_t quality = index_among(quality_names, settings.quality);
    PictureOptions options{quality == 0 ? automatic : static_cast<Quality>(quality - 1), settings.render_scale,
                           settings.retro};
    const auto swap = [&](unsigned spirit, unsigned harm) {
        options.swaps = {{{linear(palette::spirit), linear(rgb(spirit))}, {linear(palette::harm), linear(rgb(harm))}}};
    };
    // Each pair differs from the other, and from gold, along an axis that the eye in question still has.
    if (settings.colours == "red-green") {
        swap(0xd8f4ff, 0x4a3cff);
    } else if (settings.colours == "blue-yellow") {
        swap(0x20d8ff, 0xe00000);
    }
    return options;
}

Window::Mode window_mode_of(const Settings& settings) {
    return static_cast<Window::Mode>(index_among(window_names, settings.window));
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
