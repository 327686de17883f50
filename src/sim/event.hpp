// What happened in a tick. Sight, sound and traces answer events. Of the rules, only style reads them.
#pragma once

#include "core/ticks.hpp"
#include "sim/event_payloads.hpp"

#include <string_view>
#include <vector>

// Each type of event: its name in traces and soundscapes, its payload, and its Event::Subject.
#define KHEPER_EVENTS(ROW)                                                                                             \
    ROW(jump, None, move)                                                                                              \
    ROW(double_jump, None, move)                                                                                       \
    ROW(wall_jump, None, move)                                                                                         \
    ROW(land, Speed, move)                                                                                             \
    ROW(dash, None, move)                                                                                              \
    ROW(dash_jump, None, move) /* The jump that follows keeps the dash's speed. */                                     \
    ROW(slide, None, move)                                                                                             \
    ROW(pound, None, move)                                                                                             \
    ROW(slam, Height, move) /* A pound lands. */                                                                       \
    ROW(bounce, Height, move)                                                                                          \
    ROW(wallrun, None, move)                                                                                           \
    ROW(winded, None, move) /* A move failed for want of stamina. */                                                   \
    ROW(splash, Speed, move)                                                                                           \
    ROW(boost, None, move)                                                                                             \
    ROW(hover, None, move)                                                                                             \
    ROW(wallslide, None, move)                                                                                         \
    ROW(knockback, None, move)                                                                                         \
    ROW(bump, None, move) /* Off a bumper. */                                                                          \
    ROW(cannon, None, move)                                                                                            \
    ROW(teleport, None, move)                                                                                          \
    ROW(fire, Shot, body)                                                                                              \
    ROW(melee, Shot, body)                                                                                             \
    ROW(ability, Shot, body)                                                                                           \
    ROW(swap, None, body)                                                                                              \
    ROW(ricochet, None, place)                                                                                         \
    ROW(stick, Stick, place)                                                                                           \
    ROW(bat, Bat, body)                                                                                                \
    ROW(blast, Blast, place)                                                                                           \
    ROW(shockwave, Blast, place) /* A blast with no fire. */                                                           \
    ROW(blink, Blink, body)                                                                                            \
    ROW(shatter, Shatter, place)                                                                                       \
    ROW(tracer, Tracer, body)                                                                                          \
    ROW(impact, Impact, place)                                                                                         \
    ROW(reload, None, body)                                                                                            \
    ROW(dry_fire, None, body)                                                                                          \
    ROW(hurt, Hurt, body)                                                                                              \
    ROW(death, Death, body)                                                                                            \
    ROW(form, None, body)        /* A body appears. */                                                                 \
    ROW(stagger, Other, body)    /* By the other. */                                                                   \
    ROW(ward_break, Other, body) /* By the other, who staggers it too. */                                              \
    ROW(ward, Other, body)       /* The other gives it one. */                                                         \
    ROW(heal, Other, body)       /* By the other. */                                                                   \
    ROW(charm, Other, body)      /* By the other. With none, it wears off. */                                          \
    ROW(parry, Other, body)      /* Of the other's attack. */                                                          \
    ROW(detonation, None, place) /* An explosive is shot in flight, by `body`. */                                      \
    ROW(trip, None, place)       /* A proximity fuse. */                                                               \
    ROW(chain, Tracer, place)                                                                                          \
    ROW(caught, None, body)   /* A projectile is back with its user. */                                                \
    ROW(commit, Tracer, body) /* A brain marks the place that it will attack. */                                       \
    ROW(surge, None, body)                                                                                             \
    ROW(hack_ready, None, body)  /* By a kill in a surge. */                                                           \
    ROW(ward_block, Other, body) /* A hack at the other fails. */                                                      \
    ROW(prime, None, body)       /* A husk is going to burst. */                                                       \
    ROW(burst, None, body)                                                                                             \
    ROW(husk_hit, Other, body)                                                                                         \
    ROW(feat, Feat, body)                                                                                              \
    ROW(rank, Rank, body)                                                                                              \
    ROW(transition, Transition, body)                                                                                  \
    ROW(wind_up, None, body)                                                                                           \
    ROW(nowhere_to_go, None, body) /* A wanderer has given up. */                                                      \
    ROW(merge, Merge, place)                                                                                           \
    ROW(wave, Wave, level)                                                                                             \
    ROW(rest, Wave, level) /* That wave is dead, and another is to come. */                                            \
    ROW(cleared, Wave, level)                                                                                          \
    ROW(recall, Death, body) /* A straggler of a wave is called back. */                                               \
    ROW(score, Score, body)  /* At the body that was killed. */                                                        \
    ROW(ammunition, Pickup, body)                                                                                      \
    ROW(scrap, Pickup, body)                                                                                           \
    ROW(glitch, None, place)                                                                                           \
    ROW(mend, Mend, body)                                                                                              \
    ROW(mended, None, body) /* A glitch is gone. */                                                                    \
    ROW(buy, Purchase, body)                                                                                           \
    ROW(no_sale, None, body)                                                                                           \
    ROW(won, None, level)                                                                                              \
    ROW(lost, None, level)                                                                                             \
    ROW(hack_start, HackStart, body)                                                                                   \
    ROW(hack, BodyChange, body)                                                                                        \
    ROW(hack_miss, None, body)                                                                                         \
    ROW(step_out, BodyChange, body)                                                                                    \
    ROW(no_room, None, body) /* To step out in. */                                                                     \
    ROW(crumble, Death, body)                                                                                          \
    ROW(machine, Machine, place)                                                                                       \
    ROW(message, Message, level)                                                                                       \
    ROW(split, Split, level)     /* A checkpoint is crossed for the first time. */                                     \
    ROW(checkpoint, None, level) /* It is saved. */                                                                    \
    ROW(respawn, Respawn, body)                                                                                        \
    ROW(finish, None, level)

namespace kheper {

/// The same whenever a tick is played again with the same commands, so that whoever replays one can tell which of its
/// events have been shown.
struct EventId {
    Ticks tick = 0; ///< On the attempt's clock, which a return to a checkpoint does not set back.
    int number = 0; ///< Within that tick.

    auto operator<=>(const EventId&) const = default;
};

struct Event {
    enum class Type : std::uint8_t {
#define KHEPER_ENUMERATOR(name, Payload, subject) name,
        KHEPER_EVENTS(KHEPER_ENUMERATOR)
#undef KHEPER_ENUMERATOR
    };

    /// What an event is about.
    enum class Subject : std::uint8_t {
        move,  ///< The footwork of `body`.
        body,  ///< Anything else that `body` does or suffers.
        place, ///< Something at `position`. Any `body` is only the owner of the shot.
        level, ///< News for every player. `body` is the one who caused it, or else the first.
    };

    Type type = Type::jump;
    BodyId body = BodyId::none;
    Vec3 position{};
    payload::Any payload{};
    EventId id{};

    /// It must be the payload of the event's type.
    template <class Payload>
    [[nodiscard]] const Payload& as() const {
        return std::get<Payload>(payload);
    }

    /// Null unless it has that payload.
    template <class Payload>
    [[nodiscard]] const Payload* get_if() const {
        return std::get_if<Payload>(&payload);
    }
};

using Events = std::vector<Event>;

/// Asserts that the event has the payload of its type.
void add_event(Events& events, const Event& event);

std::string_view name_of(Event::Type type);
Event::Subject subject_of(Event::Type type);

} // namespace kheper
