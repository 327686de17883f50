#pragma once

#include "defs/weapon_def.hpp"

namespace kheper {

/// A gun, melee or ability as one body carries it.
struct Weapon {
    WeaponId def; ///< False for an empty slot.
    int magazine = 0;
    int reserve = 0;
    int shots_left = 0;  ///< Of the pull under way.
    bool pulled = false; ///< A press that has not yet fired.
    Ticks winding = 0;   ///< Until the next shot of this pull.
    Ticks charged = 0;
    Ticks beaming = 0;
    Ticks cooldown = 0;
    Ticks reloading = 0;
    Ticks recharged = 0; ///< Toward the next shot that grows back.

    /// Drops whatever it was in the middle of doing.
    void interrupt() {
        shots_left = 0;
        pulled = false;
        winding = 0;
        charged = 0;
        beaming = 0;
    }
};

struct Kit {
    Weapon gun;
    Weapon spare; ///< The other gun, which `swap` brings to hand.
    Weapon melee;
    Weapon ability;
    Weapon ability2;
    Ticks whiffed = 0;  ///< While it runs, a swing turns no attack.
    Ticks throwing = 0; ///< While it runs, only a new press fires the gun.
    double recoil = 0;  ///< Degrees that the aim is lifted by.

    [[nodiscard]] Weapon& in(WeaponSlot slot) {
        return *std::array{&gun, &melee, &ability, &ability2}[static_cast<std::size_t>(slot)];
    }
    [[nodiscard]] const Weapon& in(WeaponSlot slot) const {
        return *std::array{&gun, &melee, &ability, &ability2}[static_cast<std::size_t>(slot)];
    }
    [[nodiscard]] auto all() { return std::array{&gun, &spare, &melee, &ability, &ability2}; }
    [[nodiscard]] auto all() const { return std::array{&gun, &spare, &melee, &ability, &ability2}; }
};

} // namespace kheper
