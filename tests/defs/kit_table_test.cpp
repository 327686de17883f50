#include "defs/kit_table.hpp"
#include "support/trial.hpp"

namespace kheper {

TEST(KitTable, ThePageIsCurrent) {
    EXPECT_TRUE(or_throw(read_file(source_folder() / "docs/kits.md", 1)) == kit_page(*shipped_defs()))
        << "run: build/release/kheper kits > docs/kits.md";
}

TEST(KitTable, NoKitMatchesAnotherAtEverything) {
    const Defs& defs = *shipped_defs();
    for (const BodyDef& one : defs.shelf<BodyDef>().defs) {
        for (const BodyDef& other : defs.shelf<BodyDef>().defs) {
            const KitFigures a = figures_of(one, defs);
            const KitFigures b = figures_of(other, defs);
            EXPECT_FALSE(&one != &other && a.damage_per_second >= b.damage_per_second && a.range >= b.range &&
                         a.seconds_to_empty >= b.seconds_to_empty && a.health >= b.health && a.speed >= b.speed &&
                         a.leap >= b.leap && a.height <= b.height)
                << one.name << " outdoes " << other.name;
        }
    }
}

TEST(KitTable, AgreesWithEmptyingEachGunIntoADummy) {
    for (const BodyDef& body : shipped_defs()->shelf<BodyDef>().defs) {
        const KitFigures figures = figures_of(body, *shipped_defs());
        if (figures.seconds_to_empty == infinity) {
            continue;
        }
        Trial trial(map_of(wide_floor(), dummy("mason", {80, 0, 0})), body.name);
        const Weapon& gun = trial.player().kit.gun;
        const Ticks charge = (*trial.defs)[gun.def].trigger.charge;
        trial.spawned()->health = 1e6;
        trial.player().health = 1e6;
        while (gun.magazine + gun.reserve > 0 || !trial.world().projectiles.empty()) {
            const bool holds = charge > 0 ? gun.charged < charge : !trial.player().command.buttons.has(Button::fire);
            trial.place({}).spawned()->motion = motion_at({80, 0, 0}, body.moves);
            trial.run(holds ? "1 fire pitch=-12" : "1");
            if (gun.magazine + gun.reserve == 0 && gun.cooldown == 0) {
                break;
            }
        }
        const double seconds = to_seconds(trial.attempt.clock);
        EXPECT_NEAR(seconds / figures.seconds_to_empty, 1, 0.1) << body.name;
        EXPECT_NEAR((1e6 - trial.spawned()->health) / seconds / figures.damage_per_second, 1, 0.12) << body.name;
    }
}

} // namespace kheper
