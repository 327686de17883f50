#include "defs/kit_table.hpp"
#include "support/scenario.hpp"

namespace kheper {

TEST(KitTable, ThePageIsCurrent) {
    EXPECT_TRUE(or_throw(read_file(source_folder() / "docs/kits.md", 1)) == kit_page(*shipped_defs()))
        << "run: build/release/kheper kits > docs/kits.md";
}

TEST(KitTable, NoKitMatchesAnotherAtEverything) {
    const Defs& defs = *shipped_defs();
    for (const BodyDef& one : defs.table<BodyDef>().defs) {
        for (const BodyDef& other : defs.table<BodyDef>().defs) {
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
    for (const BodyDef& body : shipped_defs()->table<BodyDef>().defs) {
        const KitFigures figures = figures_of(body, *shipped_defs());
        if (figures.seconds_to_empty == infinity) {
            continue;
        }
        ShippedScenario scenario(map_of(wide_floor(), dummy("mason", {80, 0, 0})), body.name);
        const Weapon& gun = scenario.player().kit.gun;
        const Ticks charge = (*scenario.defs)[gun.def].trigger.charge;
        scenario.spawned()->health = 1e6;
        scenario.player().health = 1e6;
        while (gun.magazine + gun.reserve > 0 || !scenario.world().projectiles.empty()) {
            const bool holds = charge > 0 ? gun.charged < charge : !scenario.player().command.buttons.has(Button::fire);
            scenario.place({}).spawned()->motion = motion_at({80, 0, 0}, body.moves);
            scenario.run(holds ? "1 fire pitch=-12" : "1");
            if (gun.magazine + gun.reserve == 0 && gun.cooldown == 0) {
                break;
            }
        }
        const double seconds = to_seconds(scenario.attempt.clock);
        EXPECT_NEAR(seconds / figures.seconds_to_empty, 1, 0.1) << body.name;
        EXPECT_NEAR((1e6 - scenario.spawned()->health) / seconds / figures.damage_per_second, 1, 0.12) << body.name;
    }
}

} // namespace kheper
