#include "defs/soundscape_def.hpp"

#include "defs/music_def.hpp"
#include "defs/sound_def.hpp"

namespace kheper {
namespace {

struct Occasion {
    std::string_view name;
    std::string_view help;
};

constexpr auto sounding_events = std::to_array<Occasion>({
    {"jump", "From the ground."},
    {"double_jump", "In the air."},
    {"wall_jump", "Off a wall."},
    {"land", "As loud as `landing` says."},
    {"dash", "A dash begins."},
    {"slide", "A slide begins."},
    {"pound", "A pound begins."},
    {"slam", "It lands."},
    {"bounce", "The leap out of it."},
    {"wallrun", "A wall-run begins."},
    {"winded", "A move fails for want of stamina."},
    {"splash", "Into a liquid."},
    {"boost", "A boost or a jump pad."},
    {"hover", "A hover begins."},
    {"wallslide", "A wall slide begins."},
    {"knockback", "A hazard strikes."},
    {"bump", "Off a bumper."},
    {"cannon", "Out of a cannon."},
    {"teleport", "Out of a teleporter."},
    {"swap", "The other gun comes to hand."},
    {"reload", "A reload begins."},
    {"dry_fire", "The gun is empty."},
    {"ricochet", "A projectile bounces."},
    {"stick", "It sticks."},
    {"bat", "It is struck back."},
    {"merge", "Two become one."},
    {"blast", "An explosion."},
    {"shockwave", "A blast with no fire."},
    {"form", "A body appears."},
    {"crumble", "A body falls to dust."},
    {"wave", "A wave begins."},
    {"rest", "It is dead, and another is to come."},
    {"cleared", "The last wave is dead."},
    {"ammunition", "Shots are picked up."},
    {"scrap", "Scrap is."},
    {"glitch", "One appears."},
    {"mended", "It is gone."},
    {"buy", "An upgrade is bought."},
    {"no_sale", "It cannot be."},
    {"won", "The winning wave is dead."},
    {"lost", "A run for a score ends before that."},
    {"hack_start", "The spirit leaves."},
    {"hack", "It arrives."},
    {"hack_miss", "It has nowhere to go."},
    {"step_out", "It takes a fresh vessel."},
    {"machine", "A door, button, lift or train sets off."},
    {"message", "A message is shown."},
    {"checkpoint", "A checkpoint is saved."},
    {"respawn", "The player is back at it."},
    {"finish", "The level ends."},
});

constexpr std::array<Occasion, 4> menu_occasions{{
    {"move", "To another item."},
    {"choose", "An item is chosen."},
    {"back", "A page is left."},
    {"adjust", "A value changes."},
}};

void declare_each(Fields& f, std::span<const Occasion> occasions, std::span<DefId<SoundDef>> sounds) {
    for (std::size_t index = 0; index < occasions.size(); ++index) {
        f.link(occasions[index].name, sounds[index], Need::optional, occasions[index].help);
    }
}

void declare(Fields& f, Reverb& reverb) {
    f.number("level", reverb.level, {-60, 0, "dB"}, "How loud.");
    f.number("decay", reverb.decay, {0.1, 20, "s"}, "Time to die away by 60 dB.");
    f.number("brightness", reverb.brightness, {0.1, 1, ""}, "Share of that time that high sounds last.");
}

void declare(Fields& f, SoundscapeDef::Marks& marks) {
    f.link("hit", marks.hit, Need::optional, "The player hurts another.");
    f.link("kill", marks.kill, Need::optional, "The player kills another.");
    f.link("hurt", marks.hurt, Need::optional, "The player is hurt.");
    f.link("target", marks.target, Need::optional, "The hack marks a body.");
}

void declare(Fields& f, SoundscapeDef::Rush& rush) {
    f.link("sound", rush.sound, Need::optional, "A loop.");
    f.curve("gain", rush.gain, {0, 10000, ""}, "Factor on its loudness, up to 1, by the player's speed.");
    f.curve("pitch", rush.pitch, {0, 10000, ""}, "Factor on its pitch, by the player's speed.");
}

} // namespace

DefId<SoundDef> SoundscapeDef::sound_of(std::string_view event) const {
    const auto index = std::ranges::find(sounding_events, event, &Occasion::name) - sounding_events.begin();
    return index < std::ssize(events) ? events[index] : DefId<SoundDef>{};
}

void declare(Fields& fields, SoundscapeDef& soundscape) {
    soundscape.events.resize(sounding_events.size());
    fields.link("music", soundscape.music, Need::optional, "What plays.");
    fields.curve("landing", soundscape.landing, {0, 10000, ""},
                 "Factor on the loudness of a landing, up to 1, by the speed of the fall.");
    fields.group("reverb", "The room.", [&] { declare(fields, soundscape.reverb); });
    fields.group("events", "Heard where they happen, whoever causes them.",
                 [&] { declare_each(fields, sounding_events, soundscape.events); });
    fields.group("marks", "Heard in the player's head.", [&] { declare(fields, soundscape.marks); });
    fields.group("menu", "In menus.", [&] { declare_each(fields, menu_occasions, soundscape.menu); });
    fields.group("wind", "Whenever the player moves.", [&] { declare(fields, soundscape.wind); });
    fields.group("slide", "While the player slides or runs on a wall.", [&] { declare(fields, soundscape.slide); });
}

} // namespace kheper
