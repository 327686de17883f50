// What happened in a tick. Sight, sound and traces answer events; the rules never read them back.
#pragma once

#include "core/vec.hpp"
#include "defs/weapon_def.hpp"
#include "sim/body_id.hpp"

#include <string_view>
#include <vector>

namespace kheper {

struct Event {
    enum class Type : std::uint8_t {
        jump,
        double_jump,
        wall_jump,
        land, ///< `amount` is the speed of the fall.
        dash,
        slide,
        pound,
        slam, ///< A pound lands. `amount` is the height fallen.
        bounce,
        wallrun,
        winded, ///< A move failed for want of stamina.
        splash,
        boost,
        hover,
        wallslide,
        knockback,
        bump,   ///< Off a bumper. `index` is its trigger.
        cannon, ///< Likewise.
        teleport,
        fire, ///< These three use a `weapon`, from `position` along `vector`.
        melee,
        ability,
        swap,
        ricochet,
        stick,
        bat,
        blast,     ///< `amount` is the radius, negative for one that pulls.
        shockwave, ///< A blast with no fire.
        blink,     ///< From `position`, by `vector`.
        shatter,   ///< `def` is the prop's.
        tracer,    ///< A ray went from `position` along `vector`.
        impact,    ///< `vector` is the normal, and `other` the body hit, if any.
        reload,
        dry_fire,
        hurt,       ///< By `other`, for `amount`.
        death,      ///< By `other`. `def` is the body's, `vector` its velocity and `amount` its yaw.
        form,       ///< A body appears.
        transition, ///< Its brain left state `index` by that state's transition number `amount`.
        wind_up,
        nowhere_to_go, ///< A wanderer has given up.
        merge,
        wave, ///< Number `amount` of `index`, which is zero if they never end.
        rest, ///< That wave is dead, and another is to come.
        cleared,
        recall,     ///< As `death`, for a straggler of a wave.
        score,      ///< `amount` points, for the body that was at `position`.
        ammunition, ///< These two are picked up: `amount` of it.
        scrap,
        glitch,
        mend,   ///< A mender's beam went from `position` along `vector`, and mended `amount`.
        mended, ///< A glitch is gone.
        buy,    ///< For `amount`.
        no_sale,
        won,
        lost,
        hack_start, ///< Toward `other`.
        hack,       ///< The player left `other` for `body`.
        hack_miss,
        step_out,   ///< The player left `other` for `body`.
        no_room,    ///< To step out in.
        crumble,    ///< As `death`.
        machine,    ///< `index` is the machine that set off.
        message,    ///< `index` is in Level::messages.
        split,      ///< Checkpoint number `amount` is crossed for the first time.
        checkpoint, ///< It is saved.
        respawn,    ///< `amount` is 1 if the last was moments ago, and there is an earlier checkpoint to go back to.
        finish,
    };

    Type type = Type::jump;
    BodyId body = BodyId::none;
    BodyId other = BodyId::none;
    Vec3 position{};
    Vec3 vector{};
    double amount = 0;
    int index = 0;
    DefKey def{};
    WeaponId weapon{};
};

using Events = std::vector<Event>;

std::string_view name_of(Event::Type type);

} // namespace kheper
