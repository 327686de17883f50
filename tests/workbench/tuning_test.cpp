#include "level/load.hpp"
#include "sim/carry_over.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"
#include "workbench/documents/config_reloader.hpp"
#include "workbench/pattern.hpp"
#include "workbench/tick_log.hpp"

#include <fmt/core.h>

#include <thread>

namespace kheper {
namespace {

DraftBook book_in(const Sandbox& mod) {
    return {{source_folder() / "data", mod.path()}, mod.defs_over_shipped()};
}

template <class Def>
const Def& def_in(const DraftBook& book, std::string_view name) {
    return (*book.defs())[book.defs()->table<Def>().find(name)];
}

const DefName medjay_def{"bodies", "medjay"};

/// A mod with one map, being played.
struct LiveMod {
    explicit LiveMod(const std::string& map)
        : session(opened(map)), live(session.config(), {source_folder() / "data", mod.path()}, {}) {}

    [[nodiscard]] SessionConfig opened(const std::string& map) const {
        mod.write("levels/a.map", map);
        const std::shared_ptr<const Defs> defs = mod.defs_over_shipped();
        return {std::make_shared<const Level>(or_throw(load_level(mod.path() / "levels/a.map", *defs))), defs};
    }

    /// Saves the file, and goes on under whatever comes of it.
    void save(const Path& file, std::string_view text) {
        const std::string fault_before = live.fault().value_or(Error{}).text();
        mod.write(file, text);
        for (int look = 0; look < 3000 && live.fault().value_or(Error{}).text() == fault_before; ++look) {
            if (const std::optional<Revision> revision = live.revise(session.config(), false)) {
                const SessionConfig& next = revision->config;
                session.splice(next, carried_over(session.attempt(), {session.level(), session.defs()},
                                                  {*next.level, *next.defs}, {}));
                return;
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }

    Sandbox mod;
    Session session;
    ConfigReloader live;
};

} // namespace

TEST(Tuning, AChangeToAShippedDefinitionIsSavedAsAModOfIt) {
    const Sandbox mod;
    DraftBook book = book_in(mod);
    or_throw(book.set(medjay_def, {"run", "speed"}, "500"));
    EXPECT_EQ(def_in<BodyDef>(book, "medjay").moves.run.speed, 500);
    EXPECT_FALSE(std::filesystem::exists(mod.path() / "bodies"));
    or_throw(book.save());
    EXPECT_EQ(mod.read("bodies/medjay.toml"), "extends = \"medjay\"\nrun.speed = 500\n");
    EXPECT_TRUE(book.unsaved().empty());
}

TEST(Tuning, AChangeThatTheLoaderRefusesIsNotMade) {
    const Sandbox mod;
    DraftBook book = book_in(mod);
    EXPECT_THAT(book.set(medjay_def, {"health"}, "0").error().cause, HasSubstr("must be from 1 to"));
    EXPECT_THAT(book.set({"guns", "shotgun"}, {"delivery", "kind"}, "'projectile'").error().cause, HasSubstr("speed"));
    EXPECT_THAT(book.create({"guns", "../x"}, "rifle").error().cause, HasSubstr("letters"));
    EXPECT_TRUE(book.unsaved().empty());
    EXPECT_FALSE(book.can_undo());
}

TEST(Tuning, ADragIsOneUndoAndUndoGoesBackPastASave) {
    const Sandbox mod;
    const std::string text = "extends = 'medjay' # Mine.\r\nhealth = 80.0\r\n";
    mod.write("bodies/medjay.TOML", text);
    DraftBook book = book_in(mod);
    for (const char* health : {"81", "90", "120"}) {
        or_throw(book.set(medjay_def, {"health"}, health));
    }
    or_throw(book.save());
    EXPECT_EQ(mod.read("bodies/medjay.TOML"), "extends = 'medjay' # Mine.\r\nhealth = 120\r\n");
    or_throw(book.undo());
    EXPECT_EQ(def_in<BodyDef>(book, "medjay").health, 80);
    or_throw(book.save());
    EXPECT_EQ(mod.read("bodies/medjay.TOML"), text);
    or_throw(book.redo());
    EXPECT_EQ(def_in<BodyDef>(book, "medjay").health, 120);
}

TEST(Tuning, AnInheritedListIsCopiedBeforeItIsChanged) {
    const Sandbox mod;
    DraftBook book = book_in(mod);
    const DefName mine{"guns", "mine"};
    const double inherited = def_in<GunDef>(book, "rocket_launcher").effects.at(1)->harm();
    or_throw(book.create(mine, "rocket_launcher"));
    or_throw(book.set(mine, {"effects", std::size_t{1}, "damage"}, "5"));
    EXPECT_EQ(def_in<GunDef>(book, "mine").effects.at(0)->harm(), 35);
    EXPECT_EQ(def_in<GunDef>(book, "mine").effects.at(1)->harm(), 5);
    EXPECT_EQ(def_in<GunDef>(book, "rocket_launcher").effects.at(1)->harm(), inherited);
    or_throw(book.remove(mine, {"effects", std::size_t{0}}));
    or_throw(book.remove(mine, {"effects", std::size_t{0}}));
    EXPECT_TRUE(def_in<GunDef>(book, "mine").effects.empty());
}

TEST(Tuning, EveryKindOfEffectActionAndStateCanBeAddedAsOffered) {
    const Sandbox mod;
    DraftBook book = book_in(mod);
    const auto field_of = [&](const DefName& def, std::string_view key) {
        const FieldNode outline = outline_of(*book.defs(), def);
        return *std::ranges::find(outline.children, key, &FieldNode::key);
    };
    const DefName fist{"melee", "fist"};
    for (const FieldNode::Blank& blank : field_of(fist, "own_effects").blanks) {
        const Result<void> added =
            book.set(fist, {"own_effects", field_of(fist, "own_effects").children.size()}, blank.toml);
        EXPECT_TRUE(added) << blank.toml << added.error().text();
        EXPECT_EQ(field_of(fist, "own_effects").children.back().key, blank.label);
    }
    const DefName guard{"brains", "guard"};
    or_throw(book.set(guard, {"states", "a_nap"}, field_of(guard, "states").blanks.at(0).toml));
    for (const FieldNode& list : FieldNode(field_of(guard, "states").children.front()).children) {
        if (list.kind == FieldNode::Kind::list) {
            std::string all;
            for (const FieldNode::Blank& blank : list.blanks) {
                all += blank.toml + ", ";
            }
            or_throw(book.set(guard, {"states", "a_nap", list.key}, fmt::format("[{}]", all)));
        }
    }
    const BrainState& nap = def_in<BrainDef>(book, "guard").states.front();
    EXPECT_EQ(nap.update.size(), enum_strings<Action::Kind>().size());
    EXPECT_EQ(nap.update.back().kind, static_cast<Action::Kind>(nap.update.size() - 1));
    EXPECT_EQ(nap.transitions.size(), enum_strings<Condition::Kind>().size());
}

TEST(Tuning, EveryShippedDefinitionHasAnOutlineWithHelpForEachField) {
    const auto check = [](const auto& self, const FieldNode& table) -> void {
        for (const FieldNode& field : table.children) {
            EXPECT_TRUE(!field.help.empty() || table.kind != FieldNode::Kind::group) << field.key;
            self(self, field);
        }
    };
    for (const auto& [folder, names] : names_in(*shipped_defs())) {
        for (const std::string& name : names) {
            const FieldNode outline = outline_of(*shipped_defs(), {std::string(folder), name});
            EXPECT_FALSE(outline.children.empty()) << folder << '/' << name;
            check(check, outline);
        }
    }
}

TEST(Tuning, SavingOverSomebodyElsesChangeKeepsTheirs) {
    const Sandbox mod;
    mod.write("bodies/medjay.toml", "extends = 'medjay'\n");
    DraftBook book = book_in(mod);
    or_throw(book.set(medjay_def, {"health"}, "5"));
    mod.write("bodies/medjay.toml", "extends = 'medjay'\nmass = 3\n");
    or_throw(book.reread(book.folders()));
    or_throw(book.save());
    EXPECT_EQ(mod.read("bodies/medjay.toml"), "extends = 'medjay'\nhealth = 5\n");
    EXPECT_EQ(mod.read("bodies/medjay.toml.replaced"), "extends = 'medjay'\nmass = 3\n");

    or_throw(book.set(medjay_def, {"health"}, "6"));
    mod.write("bodies/medjay.toml", "extends = 'medjay'\nmass = 4\n");
    EXPECT_THAT(notice_of_kept(or_throw(book.save())), testing::EndsWith(" medjay.toml.replaced-2"));
    EXPECT_THAT(mod.read("bodies/medjay.toml.replaced"), HasSubstr("mass = 3"));
    EXPECT_THAT(mod.read("bodies/medjay.toml.replaced-2"), HasSubstr("mass = 4"));
}

TEST(HotReload, AModeThatTheMapCannotBePlayedInIsAFaultAndPlayGoesOn) {
    LiveMod game(map_of(wide_floor()));
    game.save("modes/descent.toml", "goal = 'waves'\nwaves = 'endless'");
    EXPECT_THAT(game.live.fault().value_or(Error{}).text(), HasSubstr("needs an info_spawner"));
    EXPECT_FALSE(game.live.revise(game.session.config(), true));
    EXPECT_FALSE(play(game.session, "10 forward").mode().is_for_score());
}

TEST(HotReload, NewNumbersActAtOnceAndLeaveTheWorldAsItIs) {
    LiveMod game(map_of(wide_floor(), dummy("mason", {300, 0, 0})));
    play(game.session, "1 fire; 60 forward yaw=90");
    const World before = game.session.world();
    game.save("bodies/vessel.toml", "extends = 'vessel'\nrun.speed = 700");
    EXPECT_EQ(game.session.player_body().motion.position, before.player_body().motion.position);
    EXPECT_EQ(before.bodies[1].health, shot_mason_health());
    EXPECT_EQ(game.session.world().bodies[1].health, before.bodies[1].health);
    EXPECT_EQ(length(play(game.session, "60 forward").player_body().motion.velocity), 700);
    EXPECT_THAT(game.session.run().marks, testing::ElementsAre("practice"));
    game.session.rewind_to(0);
    EXPECT_EQ(game.session.clock(), before.tick);
}

TEST(HotReload, ANewMapOrANewNameKeepsThePlayerInTheirPlaceAndBody) {
    LiveMod game(map_of(wide_floor(), dummy("mason", {300, 0, 0}, "warded=0")));
    const Vec3 feet = play(game.session, "5; 60 hack").player_body().motion.position;
    game.save("bodies/aardvark.toml", "extends = 'jackal'");
    game.save("levels/a.map",
              map_of(wide_floor() + block({500, -99, 0}, {600, 99, 99}), dummy("aardvark", {0, 900, 0})));
    EXPECT_EQ(game.session.defs()[game.session.player_body().def].name, "mason");
    EXPECT_EQ(game.session.player_body().motion.position, feet);
    EXPECT_EQ(game.session.defs()[game.session.world().bodies.at(1).def].name, "aardvark");
    EXPECT_EQ(play(game.session, "240 forward").player_body().motion.position.x, 480);
}

TEST(HotReload, ABrainKeepsItsStateByNameWhenOthersAreAdded) {
    LiveMod game(map_of(wide_floor(), standing("body_medjay", {3000, 0, 0}, "brain=guard")));
    play(game.session, "30");
    game.save("brains/guard.toml", "extends = 'guard'\nstates.aaa = {}");
    const Mind& mind = game.session.world().bodies[1].mind;
    EXPECT_EQ(game.session.defs()[mind.brain].state_names.front(), "aaa");
    EXPECT_EQ(game.session.defs()[mind.brain].state_names[mind.state], "idle");
}

TEST(HotReload, ABrokenFileShowsItsLineAndTheLastGoodVersionStays) {
    const std::string map = map_of(wide_floor());
    LiveMod game(map);
    const SessionConfig before = game.session.config();
    game.save("guns/pistol.toml", "extends = 'pistol'\nnoize = 3");
    EXPECT_THAT(game.live.fault().value_or(Error{}).brief(),
                testing::StartsWith("guns/pistol.toml:2: unknown key 'noize'"));
    EXPECT_EQ(game.session.config().defs, before.defs);
    game.save("guns/pistol.toml", "extends = 'pistol'\nnoise = 3");
    EXPECT_FALSE(game.live.fault());
    game.save("levels/a.map", map.substr(0, map.size() / 2));
    EXPECT_THAT(game.live.fault().value_or(Error{}).brief(), HasSubstr("/a.map:"));
    EXPECT_EQ(game.session.level().identity, before.level->identity);
}

TEST(Pattern, RealShotsLandWhereTheyAreDrawn) {
    constexpr double range = 600;
    for (const char* parts :
         {"delivery.kind = 'ray'", "delivery = { kind = 'projectile', speed = 1500, gravity = 600 }"}) {
        const Sandbox mod;
        mod.write("guns/pistol.toml",
                  fmt::format("extends = 'pistol'\n{}\npattern = {{ offsets = {}, rows = 2, spacing = 6, spread = 0 }}",
                              parts, toml_of(mirrored({{0, 9}, {2.5, 7}, {14, 12}}, {-1, 1}))));
        ShippedScenario scenario(map_of(wide_floor() + block({range, -900, 0}, {range + 64, 900, 900})), "",
                                 mod.defs_over_shipped());
        scenario.run("1 fire; 90");
        const Vec3 eye = eye_of(scenario.player(), *scenario.defs);
        std::vector<Vec2> hits;
        for (const Event& event : scenario.events) {
            if (event.type == Type::impact) {
                hits.emplace_back(eye.y - event.position.y, event.position.z - eye.z);
            }
        }
        const std::vector<Vec2> drawn = landings_of((*scenario.defs)[scenario.player().kit.gun.def], range);
        ASSERT_EQ(drawn.size(), 10);
        ASSERT_EQ(hits.size(), drawn.size());
        for (const Vec2& landing : drawn) {
            const auto gap = [&](const Vec2& hit) { return distance(hit, landing); };
            EXPECT_LT(gap(std::ranges::min(hits, {}, gap)), 1.5) << parts;
        }
    }
}

TEST(Pattern, ADraggedPelletLandsUnderTheMouse) {
    const Sandbox mod;
    DraftBook book = book_in(mod);
    const Vec2 offset = offset_for(def_in<AbilityDef>(book, "barrage"), 4, {55, -20}, 300);
    or_throw(book.set({"abilities", "barrage"}, {"pattern", "offsets"}, toml_of(std::vector{offset})));
    EXPECT_LT(distance(landings_of(def_in<AbilityDef>(book, "barrage"), 300)[4], Vec2{55, -20}), 0.1);
    EXPECT_THAT(ring_of(4, 2), testing::ElementsAre(Vec2{0, 2}, Vec2{2, 0}, Vec2{0, -2}, Vec2{-2, 0}));
    EXPECT_THAT(grid_of(2, 1, 3), testing::ElementsAre(Vec2{0, 1.5}, Vec2{0, -1.5}));
}

TEST(TickLog, SaysWhyABrainChangedItsStateAndForgetsWhatIsRewound) {
    Session session(config_of(map_of(wide_floor(), standing("body_medjay", {600, 0, 0}, "angle=180; brain=guard"))));
    TickLog tick_log;
    while (session.clock() < 120) {
        session.advance({});
        tick_log.follow(session);
    }
    const BodyId guard = session.world().bodies[1].id;
    ASSERT_EQ(tick_log.changes_of(guard).size(), 2);
    const TickLog::Change last = tick_log.changes_of(guard).back();
    EXPECT_EQ(last.from + " " + last.to + ": " + last.why, "alert chase: sees_foe, after 0.4 s");
    tick_log.cut_after(last.clock - 1);
    EXPECT_EQ(tick_log.changes_of(guard).size(), 1);
}

} // namespace kheper
