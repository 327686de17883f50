#include "app/profile/setting_fields.hpp"

#include "platform/host.hpp"

namespace kheper {
namespace {

constexpr Range percentage{0, 1, "%"};

/// As `choice`, where C++ allows no enumerator to be spelt as the file's word is.
template <class Enum>
void spelt_choice(ScalarFields& fields, Fields::Key key, Enum& value, const std::vector<std::string>& words,
                  Fields::Help help) {
    int index = static_cast<int>(value);
    fields.pick(key, index, words, Need::optional, help);
    value = static_cast<Enum>(index);
}

void declare_controls(SettingFields& fields, Settings& s) {
    fields.section("Controls", "Mouse sensitivity, and whether slide and fire are held or toggled.");
    fields.item("Mouse sensitivity", 0.1)
        .number("sensitivity", s.sensitivity, {0.01, 100, ""},
                "Each count of the mouse turns the view by 0.022° times this number, as in Quake.");
    fields.item("Invert mouse").flag("invert_mouse", s.invert_mouse, "Pushing the mouse forward turns the view down.");
    fields.item("Aim assist for the mouse")
        .flag("mouse_aim_assist", s.mouse_aim_assist, "Gives the mouse the same aim assist as the gamepad.");
    fields.item("Slide").choice(
        "slide", s.slide,
        "Hold the button to slide, or toggle it. A toggled slide ends at a second press, a jump, a dash or a wall.");
    fields.item("Fire").choice(
        "fire", s.fire,
        "Hold the button to fire or charge a gun, or toggle it: press once to start and again to stop.");
}

void declare_gamepad(SettingFields& fields, Settings& s) {
    fields.section("Gamepad", "Sticks, aim assist and rumble.");
    fields.item("Look speed", 20)
        .number("look_speed", s.look_speed, {40, 720, "°/s"},
                "Sets how fast the view turns with the stick pushed all the way.");
    fields.item("Invert look").flag("invert_pad", s.invert_pad, "Pushing the right stick forward turns the view down.");
    fields.item("Dead zone", 0.01)
        .number("dead_zone", s.dead_zone, {0, 0.5, "%"},
                "A stick does nothing until it is pushed this far. Raise the dead zone if the view drifts by itself.");
    fields.item("Response curve", 0.1)
        .number("look_curve", s.look_curve, {1, 3, ""},
                "At 1, the view turns in proportion to the stick. A higher number gives finer aim near the middle.");
    fields.item("Aim assist", 0.1)
        .number("aim_assist", s.aim_assist, percentage,
                "Aim assist slows the view over an enemy or a grenade, and helps the view to follow it.");
    fields.item("Rumble", 0.1)
        .number("rumble", s.rumble, percentage, "Sets how hard shots, blasts, wounds and hacks shake the gamepad.");
}

void declare_display(SettingFields& fields, Settings& s) {
    fields.section("Display", "Camera, window and quality.");
    fields.item("Field of view", 5)
        .number("field_of_view", s.field_of_view, {70, 130, "°"},
                "Sets the angle that a 16:9 picture shows from side to side. A wider window shows more.");
    fields.item("Third person")
        .flag("third_person", s.third_person,
              "Puts the camera over your shoulder. Shots still go where the crosshair points.");
    fields.item("Window").choice("window", s.window,
                                 "The game can play in a window, or fill the screen as borderless or exclusive.");
    fields.item_if(!host_traits().paces_frames, "Vertical sync")
        .flag("vsync", s.vsync, "Vertical sync stops the picture from tearing, but adds a little delay.");
    fields.item_if(!host_traits().paces_frames, "Frame cap", 30)
        .number("frame_cap", s.frame_cap, {0, 1000, " fps"},
                "Limits how many frames are drawn each second. The game itself always runs at 120 ticks a second.");
    spelt_choice(fields.item("Quality"), "quality", s.quality, {"auto", "low", "medium", "high"},
                 "Medium adds bloom, relief and smooth edges. High adds sharp shadows. Auto is high, or low with no "
                 "graphics card.");
    fields.item("Render scale", 0.05)
        .number("render_scale", s.render_scale, {0.25, 2, "%"},
                "Draws the scene with fewer or more pixels than the window has. The HUD stays sharp.");
    fields.item("Retro").flag("retro", s.retro, "Draws the scene with large, crisp pixels and dithered colours.");
}

void declare_sound(SettingFields& fields, Settings& s) {
    fields.section("Sound", "Volumes and captions.");
    fields.item("Volume", 0.05).number("volume", s.volume, percentage, "Sets how loud both effects and music are.");
    fields.item("Effects", 0.05)
        .number("effects_volume", s.effects_volume, percentage, "Sets how loud weapons, enemies and movement are.");
    fields.item("Music", 0.05).number("music_volume", s.music_volume, percentage, "Sets how loud the music is.");
    fields.item("Captions")
        .flag("captions", s.captions,
              "Names each enemy's warning sound as it is made, and points to where it came from.");
}

void declare_comfort(SettingFields& fields, Settings& s) {
    fields.section("Comfort", "Motion, flashes, colours and the HUD.");
    fields.item("Bob").flag("bob", s.comforts.bob, "Your hands sway as you run, and the view dips when you land.");
    fields.item("Roll").flag("roll", s.comforts.roll, "The view leans when you strafe or run along a wall.");
    fields.item("Shake").flag("shake", s.comforts.shake, "Blasts, shots, wounds and heavy hits jolt the view.");
    fields.item("Flashes").flag(
        "flashes", s.comforts.flashes,
        "Guns, blasts, parries and the edges of the picture flash, and a hack makes the picture glitch.");
    spelt_choice(fields.item("Colours"), "colours", s.colours, {"usual", "red-green", "blue-yellow"},
                 "Changes the colours that mark you and danger, to suit each kind of colour blindness.");
    fields.item("HUD size", 0.1)
        .number("hud_scale", s.hud_scale, {0.6, 1.4, "%"}, "Sets the size of the text and gauges shown during play.");
    fields.item("Speedometer").flag("speedometer", s.speedometer, "Shows your speed under the clock.");
}

void declare_game(SettingFields& fields, Settings& s) {
    fields.section("Game", host_traits().has_local_links ? "Difficulty, game speed and LiveSplit."
                                                         : "Difficulty and game speed.");
    const std::vector<std::string> difficulties = difficulty_choices();
    int difficulty = key_among(difficulties, s.difficulty).index;
    fields.item("Difficulty")
        .pick("difficulty", difficulty, difficulties, Need::optional,
              "Sets how harmful and quick enemies are, from the next start. Each difficulty has its own bests.");
    s.difficulty = difficulties.at(difficulty);
    fields.item("Game speed", 0.1)
        .number("game_speed", s.game_speed, {0.5, 1, "%"},
                "Slows the whole game. Below 100%, a run is marked as assisted and cannot be a best.");
    fields.item("Unlock everything")
        .flag("unlock_all", s.unlock_all, "Lets you choose any level without finishing the ones before it.");
    fields.item_if(host_traits().has_local_links, "LiveSplit")
        .flag("live_split", s.live_split, "Starts, splits and resets the timer of a LiveSplit server on this machine.");
    fields.item_if(host_traits().has_local_links, "LiveSplit port")
        .count("live_split_port", s.live_split_port, {1, 65535, ""},
               "The game looks for LiveSplit's server on this port.");
}

} // namespace

void declare(SettingFields& fields, Settings& settings) {
    declare_controls(fields, settings);
    fields.bindings_section("Keyboard bindings", InputDevice::keyboard,
                            "What each key, mouse button and turn of the wheel does.");
    declare_gamepad(fields, settings);
    fields.bindings_section("Gamepad bindings", InputDevice::pad, "What each button of the gamepad does.");
    declare_display(fields, settings);
    declare_sound(fields, settings);
    declare_comfort(fields, settings);
    declare_game(fields, settings);
}

} // namespace kheper
