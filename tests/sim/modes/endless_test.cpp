#include "bots/human/bot.hpp"
#include "level/load.hpp"
#include "replay/run_file.hpp"
#include "replay/store/run_store.hpp"
#include "replay/verify.hpp"
#include "sim/combat/health.hpp"
#include "support/arena.hpp"
#include "support/sandbox.hpp"

#include <malloc.h>

namespace kheper {
namespace {

SessionConfig shipped_config(const std::string& name, std::uint64_t seed = 1,
                             const std::shared_ptr<const Defs>& defs = shipped_defs()) {
    return {
        std::make_shared<const Level>(or_throw(load_level(source_folder() / "data/levels" / (name + ".map"), *defs))),
        defs,
        {.seed = seed}};
}

void play_until(Session& session, Ticks clock, const Habits& habits = {}) {
    for (Bot bot(session, {.habits = habits, .seed = session.world().seed});
         session.clock() < clock && !session.is_over();) {
        session.advance(bot.next_command());
    }
}

double mean_wave(const std::string& level, const Habits& habits) {
    SessionConfig config = shipped_config(level);
    double sum = 0;
    for (config.options.seed = 1; config.options.seed <= 6; ++config.options.seed) {
        Session session(config);
        play_until(session, longest_run, habits);
        sum += session.world().rooms.front().waves_cleared;
    }
    return sum / 6;
}

} // namespace

TEST(Endless, AKillScoresMoreAtSpeedInTheAirAndInAFreshBody) {
    const auto score_after = [](const std::function<void(Scenario&)>& flourish) {
        Scenario scenario = in_arena("endless", "waves = [{ bodies = [{ body = 'dancer', count = 3 }] }]");
        flourish(scenario.run("5"));
        kill(scenario.sim(), *std::ranges::find(scenario.world().bodies, Team::enemies, &Body::team),
             scenario.hero().body);
        return scenario.hero().tally.score;
    };
    EXPECT_EQ(score_after([](Scenario&) {}), 100);
    EXPECT_EQ(score_after([](Scenario& scenario) { scenario.run("5 dash"); }), 250);
    EXPECT_EQ(score_after([](Scenario& scenario) { scenario.run("5 jump"); }), 150);
    EXPECT_EQ(score_after([](Scenario& scenario) { scenario.run_until("hack", Type::hack).run("120"); }), 150);
    EXPECT_EQ(score_after([](Scenario& scenario) { scenario.run_until("hack", Type::hack).run("1100"); }), 100);
}

TEST(Endless, DeathLosesAndThereIsNoCheckpointToRetry) {
    Scenario scenario = in_arena("endless");
    EXPECT_EQ(scenario.run("10; 1 retry").count(Type::respawn), 0);
    EXPECT_EQ(scenario.run("6000").attempt.outcome, Outcome::lost);
}

TEST(Endless, ALevelWithNoSpawnerIsRefused) {
    const Result<Level> level =
        level_from_text(entity("worldspawn", "mode=endless", wide_floor()), "a.map", *frozen_defs());
    ASSERT_FALSE(level);
    EXPECT_THAT(level.error().text(), HasSubstr("needs an info_spawner"));
}

TEST(Endless, HalfAnHourGrowsNothingButItsRecording) {
    const Sandbox mod;
    const std::string rules = or_throw(read_file(source_folder() / "data/rules/game.toml", 1));
    mod.write("rules/game.toml", rules + "\n[difficulties.harmless]\nharm = 0\n");
    mod.write("bodies/vessel.toml", "extends = 'vessel'\nability = 'none'");
    SessionConfig config = shipped_config("arena", 1, mod.defs_over_shipped());
    config.options.difficulty = "harmless";
    Session session(config);
    const auto bytes_besides_recording = [&] {
        const Recording& recording = session.timeline().recording;
        const auto bytes_of = [](const auto& list) { return list.capacity() * sizeof(list.front()); };
        return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd - bytes_of(recording.commands) -
                                   bytes_of(recording.hashes) - bytes_of(recording.track.poses));
    };
    // It has no grenade and does not hack, so that it has no blast of its own to die by.
    play_until(session, to_ticks(10 * 60), {.hacks = false});
    const double early = bytes_besides_recording();
    const int early_wave = session.world().rooms.front().waves_sent;
    play_until(session, to_ticks(30 * 60), {.hacks = false});
    ASSERT_EQ(session.clock(), to_ticks(30 * 60));
    EXPECT_GT(session.world().rooms.front().waves_sent, early_wave);
    EXPECT_LT(bytes_besides_recording() - early, 1 << 20) << "the snapshots of a full arena are 2 MB";
}

TEST(Balance, MovingAndHackingGetsClearlyFurtherInTheArena) {
    const double still = mean_wave("arena", {.moves = false, .hacks = false});
    EXPECT_LT(still, 4);
    EXPECT_GT(mean_wave("arena", {}), 2 * still);
}

TEST(Balance, InTheCircuitIgnoringGlitchesLosesAndBuyingHelps) {
    const double best = mean_wave("circuit", {});
    EXPECT_LT(mean_wave("circuit", {.mends = false}), 6);
    EXPECT_LT(mean_wave("circuit", {.shops = false}), best - 1);
}

TEST(ScoredRuns, WithPurchasesRecordVerifyAndRewind) {
    Session session(shipped_config("circuit", 5));
    play_until(session, to_ticks(90));
    ASSERT_GT(std::ranges::max(session.world().players.front().upgrades.bought), 0);
    kheper::Run run = run_from_text(run_text(session.run()), "a.krun");
    const std::uint64_t hash = hash_of(session.attempt());
    session.rewind_to(300);
    EXPECT_EQ(std::ranges::max(session.world().players.front().upgrades.bought), 0);
    for (const Command& command : std::span(run.recording.commands).subspan(300)) {
        session.advance(command);
    }
    EXPECT_EQ(hash_of(session.attempt()), hash);
    EXPECT_EQ(verify(run, session).cause, "");
    run.wave_score = WaveScore{1, 99999};
    EXPECT_THAT(verify(run, session).cause, HasSubstr("wave and score"));
}

TEST(ScoredRuns, TheTableHoldsTheTenHighestFairOnes) {
    const Sandbox home;
    RunStore store({home.path(), "."});
    const SessionConfig config = config_of(arena_map("endless"));
    const SessionConfig modded(config.level, config.defs, {}, {"cheat"});
    kheper::Run run = Session(config).run();
    for (const int score : {500, 30, 1200, 900, 80, 70, 60, 2000, 45, 10, 700, 20, 9999}) {
        run.wave_score = WaveScore{3, score};
        run.marks.assign(score == 9999 ? 1 : 0, "practice");
        store.keep(std::make_shared<const kheper::Run>(run), config);
    }
    run.marks.clear();
    run.mods = modded.mods;
    store.keep(std::make_shared<const kheper::Run>(run), modded);
    store.wait();
    const std::vector<HighScore> table = store.high_scores(config);
    EXPECT_EQ(store.high_scores(modded).size(), 1);
    ASSERT_EQ(table.size(), 10);
    EXPECT_EQ(table.front(), (HighScore{{3, 2000}, 1}));
    EXPECT_EQ(table.back().wave_score.score, 30);
}

TEST(ScoredRuns, AScoreIsWhatItsCommandsGiveAndOneThatOnlyOlderRulesGaveRanksBelowAll) {
    const Sandbox home;
    const SessionConfig config = config_of(or_throw(read_file(source_folder() / "tests/samples/runs-1/pit.map", 1)));
    Session session(config);
    while (session.world().players.front().tally.score == 0 && !session.is_over()) {
        play(session, "1 fire pitch=-3; 29");
    }
    const kheper::Run fair = session.run();
    const auto put = [&](const std::string& name, int score, const std::function<void(kheper::Run&)>& change) {
        kheper::Run run = fair;
        run.wave_score = WaveScore{1, score};
        change(run);
        home.write("trial/scores-vessel-normal/" + name, run_text(run));
    };
    home.write("trial/scores-vessel-normal/9999999-99-1.krun", "");
    put("8888888-88-1.krun", 0, [&](kheper::Run& run) { run = fair; });
    put("800-1-1.krun", 800, [](kheper::Run& /*run*/) {});
    put("700-1-1.krun", 700, [](kheper::Run& run) { run.marks = {"bot"}; });
    put("600-1-1.krun", 600, [](kheper::Run& run) { run.difficulty = "easy"; });
    put("500-1-1.krun", 500, [](kheper::Run& run) { ++run.fingerprint.rules; });
    for (int opening = 0; opening < 2; ++opening) {
        EXPECT_THAT(
            RunStore({home.path(), "."}, home.path() / "cache").high_scores(config),
            testing::ElementsAre(HighScore{fair.wave_score.value_or(WaveScore{}), 1}, HighScore{{1, 500}, 1, true}));
    }
}

} // namespace kheper
