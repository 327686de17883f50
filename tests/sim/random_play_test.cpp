// Random commands, thrown at real geometry. Seeded, so a failure comes back every time.
#include "support/fights.hpp"
#include "support/soak.hpp"

#include <rapidcheck.h>

namespace kheper {
namespace {

constexpr Box sealed_room{{-500, -500, 0}, {500, 500, 400}};

/// A room with thin walls, full of blocks at every angle, with a lift, a door, water, a jump pad and enemies.
std::string cluttered_room(Random& random) {
    std::string world;
    for (int side = 0; side < 6; ++side) {
        Box wall = sealed_room.grown(1);
        (side % 2 == 0 ? wall.max : wall.min)[side / 2] = (side % 2 == 0 ? sealed_room.min : sealed_room.max)[side / 2];
        world += block(wall.min, wall.max);
    }
    for (int piece = 0; piece < 30; ++piece) {
        const Vec3 centre = random.in_cube() * Vec3{480, 480, 100} + up * 60.0;
        const Vec3 half = glm::abs(random.in_cube()) * 70.0 + 0.5;
        const Axes axes = axes_of({random.between(0, 360), random.chance(0.3) ? 0 : random.between(-90, 90)});
        std::vector<Plane> planes;
        for (const double sign : {1, -1}) {
            for (const auto& [axis, reach] :
                 {std::pair{axes.forward, half.x}, {axes.right, half.y}, {axes.above, half.z}}) {
                planes.push_back(plane_through(centre + axis * reach * sign, axis * sign));
            }
        }
        world += brush(planes);
    }
    world += block({-500, 200, 0}, {-200, 500, 120}, "*water");
    return map_of(
        world,
        entity("func_plat", "height=350", block({200, 200, 360}, {400, 400, 376})) +
            entity("func_door", "angle=90; wait=0.3; speed=400", block({-200, -400, 0}, {-180, -100, 200})) +
            entity("trigger_push", "angle=20; speed=340", block({100, -300, 0}, {160, -240, 300}, "trigger")) +
            standing("body_mason", {-300, 0, 300}, "respawn=1") + standing("body_medjay", {300, 0, 300}, "respawn=1") +
            standing("body_priest", {0, 300, 300}, "respawn=1") +
            standing("body_bombardier", {0, -300, 300}, "respawn=1") +
            standing("body_carrier", {300, -300, 260}, "respawn=1") +
            standing("body_trickster", {-300, -300, 300}, "respawn=1") +
            standing("prop_jar", {100, 100, 300}, "respawn=1") + standing("prop_orb", {-100, 100, 300}),
        {0, 0, 320});
}

Command random_command(Random& random) {
    Command command;
    for (const Button button : {Button::jump, Button::dash, Button::slide, Button::fire, Button::melee, Button::ability,
                                Button::ability2, Button::hack}) {
        if (random.chance(0.25)) {
            command.buttons.add(button);
        }
    }
    command.set_stick({random.between(-1.5, 1.5), random.between(-1, 3)});
    command.set_aim({random.between(0, 360), random.between(-40, 40)});
    return command;
}

void play_at_random(Scenario& scenario, Random& random, Ticks ticks, const std::function<void(const Body&)>& check) {
    Command command;
    for (Ticks tick = 0; tick < ticks; ++tick) {
        command = random.chance(0.07) ? random_command(random) : command;
        scenario.advance(command);
        for (const Body& body : scenario.world().bodies) {
            RC_ASSERT(std::isfinite(dot(body.motion.position, body.motion.velocity)));
            RC_ASSERT(length(body.motion.velocity) <= 3500.001);
            RC_ASSERT(!scenario.is_in_solid(body));
            check(body);
        }
    }
}

/// A hundred seeds, always the same unless RC_PARAMS asks for others or more.
bool holds_for_seeds(const std::function<void(Random&)>& property) {
    setenv("RC_PARAMS", "seed=1", 0);
    return rc::check([&] {
        Random random{*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()))};
        property(random);
    });
}

} // namespace

TEST(RandomPlay, NoBodyEntersASolidOrLeavesASealedRoom) {
    const std::shared_ptr<const Defs> defs = fight_defs();
    EXPECT_TRUE(holds_for_seeds([&](Random& random) {
        Scenario scenario(cluttered_room(random), "", defs);
        play_at_random(scenario, random, 2400, [&](const Body& body) {
            RC_ASSERT(sealed_room.grown(0.05).contains(box_of(body, *scenario.defs)));
            for (const Prop& prop : scenario.world().props) {
                RC_ASSERT(sealed_room.grown(0.05).contains(box_of(prop, *scenario.defs)));
            }
        });
    }));
}

TEST(RandomPlay, NoBodyEntersASolidAnywhereInTheGate) {
    ShippedScenario scenario(or_throw(read_file(source_folder() / "data/levels/gate.map", 16)));
    const Attempt fresh = scenario.attempt;
    EXPECT_TRUE(holds_for_seeds([&](Random& random) {
        scenario.attempt = fresh;
        do {
            scenario.run("").place({random.between(-300, 300), random.between(-400, 12200), random.between(0, 700)});
        } while (scenario.is_in_solid(scenario.player()));
        play_at_random(scenario, random, 900, [](const Body&) {});
    }));
}

TEST(RandomPlay, AFightWithEveryRuleStaysSoundAndVerifies) {
    const std::shared_ptr<const Defs> defs = fight_defs();
    Random random{5};
    for (const char* body : {"vessel", "trickster", "carrier", "rider"}) {
        EXPECT_EQ(soak(config_of(cluttered_room(random), body, defs), {}, random.next(), 6000).fault, "") << body;
    }
}

TEST(Determinism, ACopyOfTheWorldStepsToTheSameHashWithOtherScratchMemory) {
    Random random{3};
    Scenario scenario(cluttered_room(random), "", fight_defs());
    play_at_random(scenario, random, 500, [](const Body&) {});
    Attempt copy = scenario.attempt;
    const std::uint64_t before = hash_of(copy);
    Events events;
    for (int tick = 0; tick < 1500; ++tick) {
        const Command command = random_command(random);
        Scratch cold;
        scenario.advance(command);
        advance(copy, command, scenario.level, *scenario.defs, cold, events);
        ASSERT_EQ(hash_of(copy), hash_of(scenario.attempt)) << tick;
    }
    EXPECT_NE(hash_of(copy), before);
}

TEST(Determinism, RewindingAndSteppingAgainGivesTheSameHash) {
    Random random{4};
    Scenario scenario(cluttered_room(random), "", fight_defs());
    const Attempt start = scenario.attempt;
    const auto play = [&](std::uint64_t seed) {
        Random commands{seed};
        scenario.attempt = start;
        play_at_random(scenario, commands, 1500, [](const Body&) {});
        return hash_of(scenario.attempt);
    };
    const std::uint64_t first = play(1);
    EXPECT_NE(play(2), first);
    EXPECT_EQ(play(1), first);
}

} // namespace kheper
