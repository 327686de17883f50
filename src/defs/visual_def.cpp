#include "defs/visual_def.hpp"

#include <cmath>

namespace kheper {
namespace {

constexpr Range either_way{-10000, 10000, "units/s"};
constexpr Range brief_time{0, 10, "s"};
constexpr Range curve_factor{0, 64, ""};

void declare_colour(Fields& f, Tint& tint, Colour& colour) {
    f.choice("tint", tint,
             "Whose colour is used. `fixed` is `colour`, and `fuel` is the weapon's `look.colour`. `weapon` is that "
             "too, `side` is turquoise and `power` is violet, but those three are magenta for an enemy.");
    f.colour("colour", colour, "The colour, if `tint` is `fixed`.");
}

void declare_number(Fields& f, Emitter& emitter) {
    f.choice("form", emitter.form,
             "What each particle looks like. A `hoop` faces the camera, and a `ring` lies across the axis. A `spike` "
             "tapers along its length. A `line` and a forked `bolt` keep their width on the screen at any distance.");
    f.number("count", emitter.count, {0, 256, ""},
             "How many particles there are. A fraction is the chance of one more.");
    f.number(
        "spacing", emitter.spacing, ranges::distance,
        "Above 0, the least distance between particles along the occasion's line, so that a short line has fewer.");
    f.choice("only", emitter.only,
             "Limits the emitter to the player's own doings in `first_person`, to all others, or to hits on a body or "
             "on the level.");
    f.flag("extra", emitter.is_extra, "Whether the particles are left out at `low` quality.");
    f.flag("flash", emitter.is_flash,
           "Whether the particles are left out when the `flashes` setting is off. Any with a `light` always are.");
}

void declare_start(Fields& f, Emitter& emitter) {
    f.choice("start", emitter.start,
             "Where the particles start: at the occasion's `point`, in a `sphere`, on a `ring` round the axis, in the "
             "`body`'s box, along the occasion's `line`, on a `helix` round that line, or across a swing's `arc`.");
    f.choice("axis", emitter.axis,
             "Which way is forward: the occasion's `own` direction, such as a shot's, or `vertical`, or the line of "
             "`sight`.");
    f.choice("rides", emitter.rides,
             "What carries the particles along: `nothing`, the player's `view`, or the `body`.");
    f.vector("offset", emitter.offset, {-4096, 4096, "units"},
             "Moves the start: forward along the axis, to its left, and above it.");
    f.number("rise", emitter.rise, {-4096, 4096, "units"}, "Moves the start straight up, whatever the axis.");
    f.number("radius", emitter.radius, {0, 4096, "units"},
             "The radius of the sphere, ring, helix or arc. On a line, it is how far a particle or a bolt strays.");
    f.curve("radius_along", emitter.radius_along, curve_factor,
            "The multiplier on `radius`, from 0 at the first particle to 1 at the last.");
    f.number("first", emitter.first, ranges::share, "The share of the line or arc at which the first particle starts.");
    f.number("last", emitter.last, ranges::share, "The share of the line or arc at which the last particle starts.");
    f.number("twist", emitter.twist, {-360, 360, "degrees"},
             "How far a helix turns from each particle to the next. For an arc, it is how far the arc is tilted.");
    f.number("phase", emitter.phase, {0, 360, "degrees"}, "The angle round the axis at which a ring or helix begins.");
    f.flag("joined", emitter.is_joined, "Whether each particle stretches to the next, so that they make one strand.");
}

void declare_motion(Fields& f, Emitter& emitter) {
    f.number("outward", emitter.outward, either_way, "The speed away from the middle of the shape that they start in.");
    f.number("forward", emitter.forward, either_way, "The speed along the axis.");
    f.number("upward", emitter.upward, either_way, "The speed straight up.");
    f.number("scatter", emitter.scatter, ranges::speed, "The most speed that is added in a random direction.");
    f.number("travel", emitter.travel, {-1, 1, ""},
             "The share of the occasion's line that a particle moves along in its life, as a tracer does.");
    f.number("inherit", emitter.inherit, {-2, 2, ""}, "The share of the body's or the shot's velocity that is added.");
    f.number("drag", emitter.drag, {0, 100, "per second"}, "How fast the air slows a particle.");
    f.number("gravity", emitter.gravity, {-10000, 10000, "units/s²"}, "The downward acceleration. Below 0 it rises.");
    f.number("life", emitter.life, {0.01, 10, "s"}, "How long a particle lasts.");
    f.number("delay", emitter.delay, brief_time, "The time from the occasion to the first particle.");
    f.number("sweep", emitter.sweep, brief_time, "The time from the first particle to the last.");
    f.number("vary", emitter.vary, {0, 0.9, ""},
             "The greatest share by which each particle's life, size, length and speed are cut at random.");
}

void declare_size(Fields& f, Emitter& emitter) {
    f.number("size", emitter.size, {0.01, 1024, "units"},
             "A particle's radius. For a `line` or a `bolt` it is the width, in pixels of a 1080-line picture.");
    f.curve("size_over_life", emitter.size_over_life, curve_factor,
            "The multiplier on `size`, from 0 at a particle's birth to 1 at its end.");
    f.curve("size_along", emitter.size_along, curve_factor,
            "The multiplier on `size`, from 0 at the first particle to 1 at the last.");
    f.number("length", emitter.length, {-4096, 4096, "units"},
             "How far a particle reaches in the direction that it sets off in, or along the axis if it is still.");
    f.number("stretch", emitter.stretch, {0, 1, "s"}, "How much of its flight a particle shows behind it as a streak.");
    f.number("widest", emitter.widest, {0.001, 1, ""},
             "The greatest radius as a share of the distance from the camera, so that a near particle hides little.");
    f.number("clear", emitter.clear, {0, 1024, "units"},
             "The distance from the camera within which a particle fades. A large one fades sooner. With 0 none does.");
}

void declare_light(Fields& f, Emitter& emitter) {
    declare_colour(f, emitter.tint, emitter.colour);
    f.colour("end_colour", emitter.end_colour, "The colour that `cooling` turns a particle to.");
    f.curve("cooling", emitter.cooling, ranges::share, "The share of `end_colour`, over a particle's life.");
    f.number("white", emitter.white, ranges::share, "How white-hot a particle is at birth. It has cooled by mid-life.");
    f.number("glow", emitter.glow, {0, 16, ""}, "The brightness. Above 1 it blooms.");
    f.curve("glow_over_life", emitter.glow_over_life, curve_factor,
            "The multiplier on `glow` over a particle's life. By default it falls quickly to 0.");
    f.number("opacity", emitter.opacity, ranges::share, "How much a particle hides what is behind it, as smoke does.");
    f.curve("opacity_over_life", emitter.opacity_over_life, ranges::share,
            "The multiplier on `opacity` over a particle's life. By default it falls evenly to 0.");
    f.number("light", emitter.light, {0, 2048, "units"}, "How far a particle lights what is around it.");
}

void declare(Fields& f, VisualDef::Screen& screen) {
    f.number("life", screen.life, brief_time, "How long it lasts. With 0 nothing is done to the screen.");
    f.curve("over_life", screen.over_life, ranges::share,
            "The multiplier on all of it, from 0 at its start to 1 at its end. By default it falls quickly to 0.");
    declare_colour(f, screen.tint, screen.colour);
    f.number("border", screen.border, {0, 2, ""}, "The brightness of a soft light at the edges of the picture.");
    f.number("rays", screen.rays, {0, 2, ""}, "The brightness of spikes that stream in from the edges.");
    f.number("warp", screen.warp, ranges::share, "How much the picture smears toward its middle.");
    f.number("tunnel", screen.tunnel, {0, 4, ""}, "The brightness of a tunnel of glyphs that rushes past.");
    f.number("stark", screen.stark, ranges::share, "How much of the picture's colour is drained.");
}

} // namespace

void declare(Fields& fields, VisualDef& visual) {
    constexpr std::size_t most_emitters = 24;
    constexpr double most_particles = 1024;
    fields.outside_play([&] {
        fields.number(
            "shrinks_within", visual.shrinks_within, ranges::distance,
            "Nearer to the camera than this, the whole visual shrinks, so that it fills no more of the view.");
        fields.number("grows_beyond", visual.grows_beyond, ranges::distance,
                      "Farther than this, the whole visual grows, so that it is still seen. With 0 it never does.");
        double particles = 0;
        fields.named("emitters", visual.emitter_names, visual.emitters,
                     "The groups of particles, each under a name of your choice. They are drawn in the order of their "
                     "names, but those with `opacity` go first.",
                     [&](Emitter& emitter) {
                         declare_number(fields, emitter);
                         declare_start(fields, emitter);
                         declare_motion(fields, emitter);
                         declare_size(fields, emitter);
                         declare_light(fields, emitter);
                         particles += std::ceil(emitter.count);
                     });
        fields.require(visual.emitters.size() <= most_emitters, "emitters", "can have at most 24 tables");
        fields.require(particles <= most_particles, "emitters", "must come to at most 1,024 particles");
        fields.group("screen", "What is done to the whole picture, when the occasion is the player's own.",
                     [&] { declare(fields, visual.screen); });
    });
}

} // namespace kheper
