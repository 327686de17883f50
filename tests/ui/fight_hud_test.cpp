// What the HUD tells a player about a fight.
#include "platform/folders.hpp"
#include "platform/window.hpp"
#include "render/opengl.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"
#include "ui/cards.hpp"
#include "ui/fight_panels.hpp"
#include "ui/hud.hpp"
#include "ui/prompt.hpp"
#include "ui/score_hud.hpp"
#include "ui/style_meter.hpp"

#include <array>

namespace kheper {
namespace {

/// The shipped definitions, with bodies whose figures no retuning changes.
std::shared_ptr<const Defs> staged_fight_defs() {
    const Sandbox mod;
    mod.write("bodies/light.toml", "extends = 'medjay'\nhealth = 90\nwarded = false\nhusk.bursts_below = 0.5");
    mod.write("bodies/heavy.toml", "extends = 'light'\nhealth = 5000\nwarded = true\npoise = 0.5");
    mod.write("bodies/giant.toml", "extends = 'heavy'\ntitle = 'Giant'\nscale = 3\nhealth_bar = true");
    mod.write("bodies/marksman.toml", "extends = 'light'\nbrain = 'skirmisher'");
    return mod.defs_over_shipped();
}

/// One other body, and a player who looks along +X.
struct StagedFight {
    explicit StagedFight(const std::string& other, std::string_view body = "light")
        : session(shipped_config_of(map_of(wide_floor(), other), body, staged_fight_defs())) {}

    template <class Change>
    void change(const Change& apply) {
        Attempt attempt = session.attempt();
        World& world = attempt.world;
        apply(world, *std::ranges::find(world.bodies, Team::enemies, &Body::team));
        session.splice(session.config(), attempt);
    }

    HudView view() {
        figures.follow();
        return view_of(session, &figures, {.eye = eye_of(session.player_body(), session.defs())}, 16.0 / 9, 1);
    }

    Window window = [] {
        Window opened = or_throw(Window::open_offscreen());
        load_opengl(find_gl_function);
        return opened;
    }();
    Session session;
    ModelLibrary models;
    Rigs rigs{session.defs(), models};
    Figures figures{session, rigs};
};

Canvas blank_canvas() {
    Canvas canvas{or_throw(Typeface::load(install_folder() / "fonts/text.ttf"))};
    canvas.begin({1280, 720});
    return canvas;
}

Box drawn_part_of(const Canvas& canvas) {
    Box part;
    for (const Canvas::Point& point : canvas.polygons().points) {
        part.add(Vec3{point.position, 0});
    }
    return part;
}

} // namespace

TEST(FightHud, ANewBodyShowsItsSurgeRunningOut) {
    StagedFight fight(dummy("light", {300, 0, 0}));
    EXPECT_EQ(fight.view().surge, 0);
    play(fight.session, "2; 1 hack; 60");
    const double early = fight.view().surge;
    EXPECT_EQ(fight.view().chain, 1);
    EXPECT_GE(fight.view().fight.style.rank, 0) << "taking a new body is a feat";
    play(fight.session, "60");
    EXPECT_THAT(fight.view().surge, testing::AllOf(testing::Gt(0), testing::Lt(early)));
}

TEST(FightHud, AWardedBodyUnderTheAimHasACardAndAMeterAndThenAsksToBeTaken) {
    StagedFight fight(dummy("heavy", {300, 0, 0}));
    play(fight.session, "2");
    HudView view = fight.view();
    EXPECT_TRUE(view.mark.value_or(HudView::Mark{}).is_warded);
    ASSERT_EQ(view.fight.tags.all().size(), 1);
    EXPECT_EQ(view.fight.tags.all()[0].left, 1);

    play(fight.session, "60 fire");
    EXPECT_LT(fight.view().fight.tags.all()[0].left, 1);

    fight.change([](World& /*world*/, Body& other) { other.poise.ward_down = 100; });
    EXPECT_FALSE(fight.view().mark.value_or(HudView::Mark{}).is_warded) << "not even on the tick that it breaks";
    play(fight.session, "2");
    view = fight.view();
    EXPECT_FALSE(view.mark.value_or(HudView::Mark{.is_warded = true}).is_warded);
    EXPECT_EQ(view.fight.tags.all()[0].kind, BodyTag::Kind::open);
}

TEST(FightHud, ASpentVesselPromisesNoBurst) {
    StagedFight vessel(dummy("light", {300, 0, 0}), "vessel");
    vessel.change([](World& world, Body& /*other*/) { world.player_body().health = 1; });
    EXPECT_FALSE(vessel.view().kit.would_burst()) << "it crumbles instead";
}

TEST(FightHud, ASpentBodySaysThatItWillBurstAndIsPointedAtOnceItIsLeft) {
    StagedFight fight(dummy("light", {300, 0, 0}));
    EXPECT_FALSE(fight.view().kit.would_burst());
    fight.change([](World& world, Body& /*other*/) { world.player_body().health = 45; });
    EXPECT_TRUE(fight.view().kit.would_burst());
    play(fight.session, "2; 1 hack; 45");
    const HudView view = fight.view();
    ASSERT_EQ(view.fight.threats.all().size(), 1);
    EXPECT_EQ(view.fight.threats.all()[0].kind, EdgeSign::Kind::husk);
    EXPECT_GT(view.fight.threats.all()[0].way.y, 0.9) << "behind is down";
}

TEST(FightHud, AnAttackFromOffScreenIsSignedOnItsSideBeforeItHurts) {
    StagedFight fight(standing("body_marksman", {0, -400, 0}, "angle=90"), "heavy");
    std::vector<EdgeSign::Kind> seen;
    const double health = fight.session.player_body().health;
    while (fight.session.player_body().health == health && fight.session.clock() < 1200) {
        play(fight.session, "1");
        // The camera keeps the enemy on its right.
        const Body& enemy = *std::ranges::find(fight.session.world().bodies, Team::enemies, &Body::team);
        const Camera camera{.eye = {0, 0, 48}, .forward = -right_of(direction(flat(enemy.motion.position)))};
        const auto signs = edge_signs_of(fight.session, camera, 16.0 / 9);
        for (const EdgeSign& sign : signs.all()) {
            EXPECT_TRUE(sign.kind == EdgeSign::Kind::shot || sign.way.x > 0.9);
            if (std::ranges::count(seen, sign.kind) == 0) {
                seen.push_back(sign.kind);
            }
        }
        const Camera facing{.eye = camera.eye, .forward = direction(flat(enemy.motion.position))};
        const auto ahead = edge_signs_of(fight.session, facing, 16.0 / 9);
        EXPECT_EQ(std::ranges::count(ahead.all(), EdgeSign::Kind::committed, &EdgeSign::kind), 0);
    }
    using enum EdgeSign::Kind;
    EXPECT_THAT(seen, testing::ElementsAre(wind_up, committed, shot));
}

TEST(FightHud, ASignGrowsAsItsAttackComesDue) {
    const auto height_at = [](double urgency) {
        Canvas canvas = blank_canvas();
        draw_threat(canvas, {EdgeSign::Kind::committed, {1, 0}, urgency});
        return drawn_part_of(canvas).size().y;
    };
    EXPECT_GT(height_at(1), 1.5 * height_at(0));
}

TEST(FightHud, OfTwoSignsThatOverlapOnlyTheMorePressingShowsAndItClearsTheStyleMeter) {
    const std::array<EdgeSign, 2> signs{
        {{EdgeSign::Kind::wind_up, {0.99, 0.14}, 1}, {EdgeSign::Kind::committed, {1, 0}, 0}}};
    Canvas both = blank_canvas();
    Canvas one = blank_canvas();
    draw_threats(both, signs);
    draw_threat(one, signs[1]);
    EXPECT_EQ(both.polygons().points.size(), one.polygons().points.size());

    Canvas meter = blank_canvas();
    StyleMeter().draw(meter, {.rank = 0, .rank_count = 6, .title = "Dust"}, 176);
    EXPECT_LT(drawn_part_of(both).max.x, drawn_part_of(meter).min.x);
    Canvas prompt = blank_canvas();
    draw_prompt(prompt, 240, "A mason cannot run on walls. Aim at nobody and hold the key to leave his body behind", {},
                1);
    EXPECT_LT(drawn_part_of(prompt).max.x, drawn_part_of(meter).min.x);
}

TEST(FightHud, ABossHasABarOnceItFightsAndIsDrawnAtItsScale) {
    StagedFight fight(dummy("giant", {600, 0, 0}) + dummy("heavy", {600, 400, 0}));
    EXPECT_TRUE(fight.view().fight.bosses.all().empty());
    play(fight.session, "60 fire");
    const HudView view = fight.view();
    ASSERT_EQ(view.fight.bosses.all().size(), 1);
    EXPECT_EQ(view.fight.bosses.all()[0].title, "Giant");
    EXPECT_LT(view.fight.bosses.all()[0].health, 1);
    EXPECT_LT(view.fight.bosses.all()[0].ward.value_or(1), 1);

    Scene scene;
    fight.figures.add_to(scene, 1, fight.session.player_body().id, true);
    ASSERT_EQ(scene.solids.size(), 4) << "two bodies and their guns";
    EXPECT_NEAR(scene.solids[0].bounds.radius / scene.solids[2].bounds.radius, 3, 0.01);
}

TEST(FightHud, AWeakPointHasAMarkOfItsOwnAndAnotherPlayersFeatHasNone) {
    const Session session(shipped_config_of(sprint_map()));
    const BodyId own = session.player_body().id;
    const auto other = static_cast<BodyId>(99);
    const auto kind_of = [&](bool is_weak_point) {
        const payload::Hurt hurt{.attacker = own, .is_weak_point = is_weak_point};
        return cue_for({.type = Type::hurt, .body = other, .payload = hurt}, session).value_or(HudCue{}).kind;
    };
    EXPECT_EQ(kind_of(true), HudCue::Kind::weak_hit);
    EXPECT_EQ(kind_of(false), HudCue::Kind::hit);
    const payload::Feat feat{session.defs().table<FeatDef>().find("parry"), 50};
    EXPECT_EQ(cue_for({.type = Type::feat, .body = own, .payload = feat}, session).value_or(HudCue{}).text, "Parry");
    EXPECT_FALSE(cue_for({.type = Type::feat, .body = other, .payload = feat}, session));
}

TEST(FightHud, ARepeatedFeatSharesALineAndTheListStaysShortAndFades) {
    StyleMeter meter;
    const auto lines = [&] {
        Canvas canvas = blank_canvas();
        meter.draw(canvas, {}, 0);
        return drawn_part_of(canvas).empty() ? 0 : std::lround(drawn_part_of(canvas).size().y / 32);
    };
    for (const std::string_view title : {"Kill", "Parry", "Kill"}) {
        meter.add_feat(title, 10);
    }
    EXPECT_EQ(lines(), 2);
    for (const std::string_view title : {"A", "B", "C", "D", "E", "F"}) {
        meter.add_feat(title, 10);
    }
    EXPECT_EQ(lines(), 5);
    for (int tick = 0; tick < 4 * ticks_per_second; ++tick) {
        meter.follow();
    }
    EXPECT_EQ(lines(), 0);
}

TEST(FightHud, OnlyAGameOfOneWaveCountsFoesInPlaceOfWaves) {
    EXPECT_TRUE(is_one_fight(Session(shipped_config("courtyard"))));
    EXPECT_FALSE(is_one_fight(Session(shipped_config_of(sprint_map()))));
}

TEST(FightHud, TheLongestResultsStillFitWithTheirRank) {
    const ResultsView results{.time = 99'999,
                              .medals = {9, 8, 7, 6},
                              .splits = std::vector<ResultsView::Row>(40, {"Checkpoint 40", 99'999, 5}),
                              .rivals = {{"Your best", 5}, {"Author", 5}},
                              .fight = FightSummary{999, 999, 1'234'567, 5, 6, "Eternal"}};
    Canvas canvas = blank_canvas();
    draw_results_card(canvas, results);
    draw_scores_card(canvas, "Best scores", std::vector<HighScore>(10), {}, &results);
    EXPECT_TRUE((Box{Vec3{}, {canvas.whole_size(), 0}}).contains(drawn_part_of(canvas)));
}

} // namespace kheper
