#include "app/session_view.hpp"
#include "defs/occasion.hpp"
#include "platform/window.hpp"
#include "present/visual_effects.hpp"
#include "render/opengl.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <algorithm>
#include <string>

namespace kheper {
namespace {

/// A session's visuals alone, from inside the player.
class WatchedVisuals {
public:
    WatchedVisuals(const std::string& map, std::string_view body, std::shared_ptr<const Defs> defs = shipped_defs())
        : session(shipped_config_of(map, body, std::move(defs))), rigs_(session.defs(), models_),
          figures_(session, rigs_), effects_(session, figures_) {
        load_opengl(find_gl_function);
    }

    Scene after(Ticks ticks, const std::string& inputs = "", bool flashes = true) {
        Scene scene;
        for (; ticks > 0; --ticks) {
            play(session, "1 " + inputs);
            scene.camera.eye = eye_of(session.player_body(), session.defs());
            const Vec3 hand = Vec3{scene.camera.eye} + Vec3{30, -10, -8};
            figures_.follow();
            effects_.follow(scene.camera, HandPlaces{hand, hand});
        }
        effects_.add_to(scene, 0, flashes);
        return scene;
    }

    Session session;

private:
    Window window_ = or_throw(Window::open_offscreen());
    ModelLibrary models_;
    Rigs rigs_;
    Figures figures_;
    VisualEffects effects_;
};

std::string range_with_a_wall() {
    return map_of(wide_floor() + block({500, -300, 0}, {516, 300, 300}));
}

long count_of_form(const Scene& scene, SparkForm form) {
    return static_cast<long>(std::ranges::count(scene.sparks, form, &Spark::form));
}

TEST(Visuals, EveryOccasionHasOneOfItsOwnName) {
    for (const OccasionText& occasion : occasion_texts) {
        EXPECT_TRUE(shipped_defs()->table<VisualDef>().find(occasion.name)) << occasion.name;
    }
}

TEST(Visuals, AWeaponShowsItsOwnInItsColourAndThatStalesNoRun) {
    const Sandbox mod;
    mod.write("visuals/seal.toml", "emitters.a = { form = 'glyph', count = 7, tint = 'weapon', life = 1 }");
    mod.write("guns/pistol.toml", "extends = 'pistol'\nlook = { colour = '#00ff00', visuals.impact = 'seal' }");
    WatchedVisuals watched(range_with_a_wall(), "vessel", mod.defs_over_shipped());
    watched.after(1, "fire");
    const Scene scene = watched.after(70);
    ASSERT_EQ(count_of_form(scene, SparkForm::glyph), 7);
    EXPECT_NEAR(scene.sparks.back().from.x, 500, 1);
    EXPECT_GT(scene.sparks.back().colour.g, 0);
    EXPECT_EQ(scene.sparks.back().colour.r, 0);
    EXPECT_THAT(watched.after(60).sparks, testing::IsEmpty());
    EXPECT_EQ(watched.session.config().fingerprint, shipped_config_of(range_with_a_wall(), "vessel").fingerprint);
}

TEST(Visuals, RulesThatNameNoneStillShowThemAll) {
    const Sandbox mod;
    const std::string rules = or_throw(read_file(source_folder() / "data/rules/game.toml", 1));
    mod.write("rules/game.toml", rules.substr(0, rules.find("[visuals]")));
    WatchedVisuals watched(map_of(wide_floor(), dummy("medjay", {300, 0, 0})), "vessel", mod.defs_over_shipped());
    watched.after(2);
    EXPECT_GT(count_of_form(watched.after(12, "hack"), SparkForm::glyph), 0);
}

TEST(Visuals, TheOlderLookOfAWeaponStillChoosesItsTrailAndSizesItsHits) {
    const auto shot_with = [](const std::string& look) {
        const Sandbox mod;
        mod.write("visuals/impact.toml", "emitters.a = { form = 'shard', size = 3 }");
        mod.write("guns/pistol.toml", "extends = 'pistol'\n" + look);
        return WatchedVisuals(range_with_a_wall(), "vessel", mod.defs_over_shipped()).after(3, "fire");
    };
    const Scene plain = shot_with("");
    const Scene railed = shot_with("look = { trail = 'rail', impact = 2 }");
    EXPECT_GT(railed.decals.points.size(), 10 * plain.decals.points.size());
    const auto shard = std::ranges::find(railed.sparks, SparkForm::shard, &Spark::form);
    ASSERT_NE(shard, railed.sparks.end());
    EXPECT_FLOAT_EQ(shard->radius, 6);
}

TEST(Visuals, AGrenadeThatBurstsByItsFuseShowsItsOwnBlast) {
    const Sandbox mod;
    mod.write("visuals/seal.toml", "emitters.a = { form = 'glyph', size = 10, life = 5 }");
    mod.write("abilities/bouncing_grenade.toml", "extends = 'bouncing_grenade'\nlook.visuals.blast = 'seal'");
    WatchedVisuals watched(map_of(wide_floor()), "medjay", mod.defs_over_shipped());
    watched.after(1, "ability");
    EXPECT_EQ(count_of_form(watched.after(260), SparkForm::glyph), 1);
}

TEST(Visuals, WithoutFlashesAHackHasNoTunnelAndAGunNoFlash) {
    const auto hack = [](bool flashes) {
        WatchedVisuals watched(map_of(wide_floor(), dummy("medjay", {300, 0, 0})), "vessel");
        watched.after(2);
        return watched.after(22, "hack", flashes);
    };
    EXPECT_GT(hack(true).tunnel.g, 1);
    const Scene calm = hack(false);
    EXPECT_EQ(calm.tunnel, glm::vec4{});
    EXPECT_EQ(calm.warp, 0);
    EXPECT_THAT(calm.lights, testing::IsEmpty());
    for (const char* body : {"vessel", "medjay", "mason", "serqet"}) {
        EXPECT_GT(count_of_form(WatchedVisuals(range_with_a_wall(), body).after(2, "fire"), SparkForm::star), 0)
            << body;
        const Scene shot = WatchedVisuals(range_with_a_wall(), body).after(2, "fire", false);
        EXPECT_EQ(count_of_form(shot, SparkForm::star), 0) << body;
        EXPECT_THAT(shot.lights, testing::IsEmpty()) << body;
    }
}

TEST(Visuals, YourOwnHuskDoesNotBurstInTheColourOfHarm) {
    const Sandbox mod;
    mod.write("visuals/husk_burst.toml", "emitters.a = { form = 'shard', size = 9, tint = 'power', life = 9 }");
    WatchedVisuals watched(map_of(wide_floor(), dummy("medjay", {900, 0, 0})), "shabti", mod.defs_over_shipped());
    watched.after(2);
    watched.after(1, "hack");
    const Scene scene = watched.after(360);
    const auto shard = std::ranges::find(scene.sparks, SparkForm::shard, &Spark::form);
    ASSERT_NE(shard, scene.sparks.end());
    EXPECT_GT(shard->colour.b, shard->colour.r);
}

TEST(Visuals, OneWithTooManyParticlesIsRefusedByName) {
    const Sandbox mod;
    std::string text;
    for (const char name : std::string("abcde")) {
        text += std::string("emitters.") + name + ".count = 256\n";
    }
    mod.write("visuals/storm.toml", text);
    const Result<Defs> defs = mod.load_over("data");
    ASSERT_FALSE(defs);
    EXPECT_THAT(defs.error().text(), testing::AllOf(HasSubstr("storm.toml"), HasSubstr("at most 1,024 particles")));
}

} // namespace
} // namespace kheper
