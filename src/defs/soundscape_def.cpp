#include "defs/soundscape_def.hpp"

#include "defs/music_def.hpp"
#include "defs/sound_def.hpp"

namespace kheper {
namespace {

struct SoundingEvent {
    std::string_view name;
    std::string_view help;
};

constexpr auto sounding_events = std::to_array<SoundingEvent>({
    {"jump", "The sound of a jump from the ground."},
    {"double_jump", "The sound of a jump in mid-air."},
    {"wall_jump", "The sound of a jump off a wall."},
    {"land", "The sound of a landing. The `landing` curve sets its loudness."},
    {"dash", "The sound played when a dash begins."},
    {"dash_jump", "The sound of a jump that keeps the speed of a dash."},
    {"slide", "The sound played when a slide begins."},
    {"pound", "The sound played when a pound begins its dive."},
    {"slam", "The sound played when a pound hits the ground."},
    {"bounce", "The sound of the bounce that follows a pound."},
    {"wallrun", "The sound played when a wall run begins."},
    {"winded", "The sound played when a dash or a pound fails for lack of stamina."},
    {"splash", "The sound of a body entering a liquid."},
    {"boost", "The sound of a body entering a boost or a jump pad."},
    {"hover", "The sound played when a hover begins."},
    {"wallslide", "The sound played when a body begins to slide down a wall."},
    {"knockback", "The sound of a `func_hazard` throwing a body back."},
    {"bump", "The sound of a body bouncing off a bumper."},
    {"cannon", "The sound of a cannon firing a body."},
    {"teleport", "The sound of a body coming out of a teleporter."},
    {"swap", "The sound of a body swapping guns."},
    {"reload", "The sound played when a reload begins."},
    {"dry_fire", "The sound of trying to fire an empty gun."},
    {"ricochet", "The sound of a projectile bouncing."},
    {"stick", "The sound of a projectile sticking to something."},
    {"bat", "The sound of a swing batting a projectile away."},
    {"merge", "The sound of two projectiles merging into one."},
    {"blast", "The sound of a `blast` effect that is `fiery`: an explosion."},
    {"shockwave", "The sound of a `blast` effect that is not `fiery`."},
    {"form", "The sound of a body appearing in a wave, by a summons or by respawning."},
    {"crumble", "The sound of a body crumbling to dust."},
    {"wave", "The sound played when a wave begins."},
    {"rest", "The sound played when a wave is cleared and the rest before the next wave begins."},
    {"cleared", "The sound played when the last wave is cleared."},
    {"ammunition", "The sound of picking up ammunition."},
    {"scrap", "The sound of picking up scrap."},
    {"glitch", "The sound of a glitch appearing on the board."},
    {"mended", "The sound played when a glitch is fully mended."},
    {"buy", "The sound of buying an upgrade."},
    {"no_sale", "The sound played when the player tries to buy an upgrade and cannot."},
    {"won", "The sound played when the player clears the wave that wins the game."},
    {"lost", "The sound played when a game for a score ends without a win."},
    {"hack_start", "The sound of the spirit leaving a body at the start of a hack."},
    {"hack", "The sound of the spirit arriving in the new body at the end of a hack."},
    {"hack_miss",
     "The sound of a hack that fails because no body is marked, the cooldown is running or the target dies."},
    {"step_out", "The sound of the player stepping out of a body."},
    {"surge", "The sound played when a surge begins."},
    {"hack_ready", "The sound played when a kill during a surge readies the hack."},
    {"ward_block", "The sound of a hack that fails because the body is warded."},
    {"ward_break", "The sound of a ward breaking."},
    {"stagger", "The sound of a body with no ward being staggered."},
    {"parry", "The sound of a parry."},
    {"prime", "The sound of a husk that is about to burst."},
    {"husk_hit", "The sound of a thrown husk hitting something."},
    {"commit", "The sound played when an enemy fixes its aim for an attack."},
    {"trip", "The sound of a proximity fuse being tripped."},
    {"chain", "The sound of a hit jumping on to another body."},
    {"caught", "The sound of a projectile returning to its user."},
    {"ward", "The sound of a body being given a ward."},
    {"charm", "The sound of a body changing sides."},
    {"feat", "The sound played when the player does a feat."},
    {"rank", "The sound played when the style meter rises to a higher rank."},
    {"machine", "The sound of a door, button, lift or train starting to move."},
    {"message", "The sound played when the level shows a message."},
    {"checkpoint", "The sound played when a checkpoint is saved."},
    {"respawn", "The sound played when the player returns to a checkpoint."},
    {"finish", "The sound played when the player finishes the level."},
});

constexpr std::array<SoundingEvent, 4> menu_occasions{{
    {"move", "The sound of moving to another menu item."},
    {"choose", "The sound of choosing a menu item."},
    {"back", "The sound of going back from a menu page."},
    {"adjust", "The sound of changing a value in a menu."},
}};

void declare_each(Fields& f, std::span<const SoundingEvent> occasions, std::span<DefId<SoundDef>> sounds) {
    for (std::size_t index = 0; index < occasions.size(); ++index) {
        f.link(occasions[index].name, sounds[index], Need::optional, occasions[index].help);
    }
}

void declare(Fields& f, SoundscapeDef::Marks& marks) {
    f.link("hit", marks.hit, Need::optional, "The sound played when the player hurts another body.");
    f.link("weak_point", marks.weak_point, Need::optional,
           "The sound played in place of `hit` when the player hits a weak point.");
    f.link("kill", marks.kill, Need::optional, "The sound played when the player kills another body.");
    f.link("hurt", marks.hurt, Need::optional, "The sound played when the player is hurt.");
    f.link("target", marks.target, Need::optional, "The sound played when a body is marked as the target for a hack.");
    f.link("surging", marks.surging, Need::optional,
           "A looping sound that plays while the player surges. Its pitch falls as the surge runs out.");
}

void declare(Fields& f, SoundscapeDef::Rush& rush) {
    f.link("sound", rush.sound, Need::optional,
           "The looping sound whose loudness and pitch follow the player's speed.");
    f.curve("gain", rush.gain, {0, 10000, ""},
            "How the loop's loudness follows the player's speed. Each point is [speed, loudness from 0 to 1].");
    f.curve("pitch", rush.pitch, {0, 10000, ""},
            "How the loop's pitch follows the player's speed. Each point is [speed, multiplier on the pitch].");
}

} // namespace

DefId<SoundDef> SoundscapeDef::sound_of(std::string_view event) const {
    const auto index = std::ranges::find(sounding_events, event, &SoundingEvent::name) - sounding_events.begin();
    return index < std::ssize(events) ? events[index] : DefId<SoundDef>{};
}

void declare(Fields& fields, SoundscapeDef& soundscape) {
    soundscape.events.resize(sounding_events.size());
    fields.link("music", soundscape.music, Need::optional,
                "The music of the level. A mode's `music` plays instead if this is the same as in `game`.");
    fields.link("title_music", soundscape.title_music, Need::optional,
                "The music of the title screen and its menus. With none, the level's music plays there.");
    fields.link("results_music", soundscape.results_music, Need::optional,
                "The music once an attempt is over. With none, the level's music goes on.");
    fields.number("crossfade", soundscape.crossfade, {0.05, 10, "s"},
                  "The time that one piece of music takes to give way to another.");
    fields.text("tell_caption", soundscape.tell_caption,
                "The caption of a wind-up whose sound has none. `{body}` stands for the title of the body.");
    fields.curve("landing", soundscape.landing, {0, 10000, ""},
                 "How loud a landing is for the speed of the fall. Each point is [speed, loudness from 0 to 1].");
    fields.group("reverb", "The reverb, which gives sounds the echo of a room.",
                 [&] { declare(fields, soundscape.reverb); });
    fields.group("compressor", "The compressor that effects and music go through together, before the limiter.",
                 [&] { declare(fields, soundscape.compression); });
    fields.group("events",
                 "The sounds of events in the game. Each is heard from where the event happens, whoever causes it.",
                 [&] { declare_each(fields, sounding_events, soundscape.events); });
    fields.group(
        "marks",
        "The sounds that tell the player of hits, kills, damage and hack targets. They come from no direction.",
        [&] { declare(fields, soundscape.marks); });
    fields.group("menu", "The sounds of the menus.", [&] { declare_each(fields, menu_occasions, soundscape.menu); });
    fields.group("wind", "The rush of air that is heard as the player moves.",
                 [&] { declare(fields, soundscape.wind); });
    fields.group("slide", "The scraping that is heard while the player slides or runs on a wall.",
                 [&] { declare(fields, soundscape.slide); });
}

} // namespace kheper
