#include "level/load.hpp"
#include "replay/run_file.hpp"
#include "replay/store/run_store.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

namespace kheper {
namespace {

class Store : public testing::Test {
protected:
    /// The level `trial` of the game's own, unless it is given another path.
    static SessionConfig sprint(double length = 400, const Path& path = "trial.map",
                                std::shared_ptr<const Defs> defs = frozen_defs(), std::vector<std::string> mods = {}) {
        auto level = std::make_shared<const Level>(or_throw(level_from_text(sprint_map(length), path, *defs)));
        return {std::move(level), std::move(defs), {}, std::move(mods)};
    }

    [[nodiscard]] RunFolders folders() const { return {home.path(), "."}; }

    /// A finish, after standing about for that long.
    static std::shared_ptr<kheper::Run> run_after(Ticks idle, const SessionConfig& at = sprint()) {
        Session session(at);
        return std::make_shared<kheper::Run>(play(session, fmt::format("{}; 999 forward", idle)).run());
    }

    [[nodiscard]] std::vector<Error> keep(std::shared_ptr<const kheper::Run> run,
                                          const SessionConfig& at = sprint()) const {
        RunStore store(folders());
        store.keep(std::move(run), at);
        store.wait();
        return store.take_problems();
    }

    [[nodiscard]] Ticks best(const SessionConfig& at = sprint()) const {
        const std::shared_ptr<const kheper::Run> run = RunStore(folders()).best_at(at);
        return run ? run->ticks : 0;
    }

    [[nodiscard]] Path best_file() const { return files_in(home.path() / "trial", ".krun").at(0); }

    /// Saves a better run on a disk with room for only the start of it.
    void save_on_a_full_disk() const {
        const auto better = run_after(0);
        const rlimit room{1000, 1000};
        setrlimit(RLIMIT_FSIZE, &room);
        _exit(keep(better).at(0).cause.starts_with("cannot write") ? 0 : 1);
    }

    Sandbox home;
};

} // namespace

TEST_F(Store, OnlyABetterFairFinishReplacesTheBestAndEveryAttemptIsKept) {
    const Ticks base = run_after(0)->ticks;
    const auto practice = run_after(0);
    practice->marks = {"practice"};
    Session abandoned(sprint());
    {
        RunStore store(folders());
        for (const auto& run : {run_after(50), run_after(20), run_after(30), practice,
                                std::make_shared<kheper::Run>(play(abandoned, "9").run())}) {
            store.keep(run, sprint());
        }
    }
    EXPECT_EQ(best(), base + 20);
    EXPECT_EQ(files_in(home.path() / "trial/attempts", ".krun").size(), 5);
}

TEST_F(Store, OldAttemptsMakeWayButNotOneThatWasRenamed) {
    const std::vector<Path> renamed{"favourite.krun", "27.35.krun", "7.krun", "1e1.krun", "20270102.krun"};
    for (const Path& name : renamed) {
        home.write("trial/attempts" / name, "mine");
    }
    for (std::size_t number = 1; number <= RunStore::most_attempts; ++number) {
        home.write(fmt::format("trial/attempts/{:06}.krun", number), "");
    }
    EXPECT_THAT(keep(run_after(0)), testing::IsEmpty());
    const std::vector<Path> files = files_in(home.path() / "trial/attempts", ".krun");
    EXPECT_EQ(files.size(), RunStore::most_attempts + renamed.size());
    EXPECT_EQ(files.front().filename(), "000002.krun");
    for (const Path& name : renamed) {
        EXPECT_EQ(home.read("trial/attempts" / name), "mine");
    }

    // Even to a name such as the game gives, whether that is the oldest or the newest.
    const Path attempts = home.path() / "trial/attempts";
    std::filesystem::copy(attempts / "000101.krun", attempts / "000001.krun");
    std::filesystem::copy(attempts / "000101.krun", attempts / "002735.krun");
    EXPECT_THAT(keep(run_after(0)), testing::IsEmpty());
    EXPECT_EQ(home.read(attempts / "000001.krun"), home.read(attempts / "002735.krun"));
    EXPECT_TRUE(std::filesystem::exists(attempts / "000102.krun"));
}

TEST_F(Store, AfterARetuneTheOldBestStillRacesAndIsKeptBesideTheNew) {
    EXPECT_THAT(keep(run_after(0)), testing::IsEmpty());
    const Ticks before = best();
    EXPECT_EQ(best(sprint(420)), before);
    EXPECT_THAT(keep(run_after(0, sprint(420)), sprint(420)), testing::IsEmpty());
    EXPECT_GT(best(sprint(420)), before);
    EXPECT_EQ(best(), before);
    const SessionConfig usual = sprint();
    EXPECT_EQ(best(SessionConfig(usual.level, usual.defs, {.difficulty = "easy"})), 0);
}

TEST_F(Store, AnUnreadableBestIsSetAsideAndReported) {
    EXPECT_THAT(keep(run_after(0)), testing::IsEmpty());
    const Path file = best_file();
    home.write(file, R"({"version": 1, "lev)");
    EXPECT_THAT(keep(run_after(50)).at(0).text(), HasSubstr("cut short. The file is kept as"));
    EXPECT_EQ(home.read(file.string() + ".unreadable-1"), R"({"version": 1, "lev)");
    EXPECT_GT(best(), 0);
}

TEST_F(Store, ABestFromANewerGameIsLeftAlone) {
    EXPECT_THAT(keep(run_after(50)), testing::IsEmpty());
    const Path file = best_file();
    home.write(file, "{\"version\": 99}");
    RunStore store(folders());
    EXPECT_EQ(store.best_at(sprint()), nullptr);
    EXPECT_THAT(store.take_problems().at(0).text(), HasSubstr("newer"));
    EXPECT_THAT(keep(run_after(20)), testing::IsEmpty());
    EXPECT_THAT(keep(run_after(0)), testing::IsEmpty());
    EXPECT_EQ(home.read(file), "{\"version\": 99}");
    EXPECT_EQ(best(), run_after(0)->ticks);
}

TEST_F(Store, BeingKilledInMidSaveOrAFullDiskLosesNoBest) {
    EXPECT_THAT(keep(run_after(50)), testing::IsEmpty());
    const auto before = home.read_all(".");
    EXPECT_EXIT(save_on_a_full_disk(), testing::KilledBySignal(SIGXFSZ), "");
    EXPECT_EQ(home.read_all("."), before) << "not even a draft is left";
    EXPECT_EXIT((std::signal(SIGXFSZ, SIG_IGN), save_on_a_full_disk()), testing::ExitedWithCode(0), "");
    EXPECT_EQ(home.read_all("."), before);
    EXPECT_THAT(keep(run_after(0)), testing::IsEmpty());
    EXPECT_EQ(best(), run_after(0)->ticks);
}

TEST_F(Store, ABestThatCannotBeWrittenIsTriedAgain) {
    home.write("trial", "a file, where its folder should be");
    RunStore store(folders());
    store.keep(run_after(0), sprint());
    EXPECT_EQ(store.best_at(sprint())->ticks, run_after(0)->ticks);
    EXPECT_TRUE(store.has_unsaved());
    store.try_again();
    store.wait();
    EXPECT_THAT(store.take_problems(), testing::ElementsAre(testing::Field(&Error::cause, HasSubstr("not yet saved"))));

    std::filesystem::remove(home.path() / "trial");
    store.keep(run_after(50), sprint());
    store.wait();
    EXPECT_FALSE(store.has_unsaved());
    EXPECT_EQ(best(), run_after(0)->ticks);
}

TEST_F(Store, ABestThatIsRenamedIsStillTheBest) {
    EXPECT_THAT(keep(run_after(0)), testing::IsEmpty());
    std::filesystem::rename(best_file(), home.path() / "trial/world record.krun");
    home.write("trial/notes.krun", "not a run");
    EXPECT_THAT(keep(run_after(50)), testing::IsEmpty());
    EXPECT_EQ(best(), run_after(0)->ticks);
    EXPECT_EQ(home.read("trial/notes.krun"), "not a run");
}

TEST_F(Store, ATimeSetWithAModIsNoBestWithoutIt) {
    const Sandbox mod;
    mod.write("bodies/vessel.toml", "extends = 'vessel'\nrun.speed = 1200");
    const SessionConfig modded = sprint(400, "trial.map", mod.defs(), {"fast"});
    EXPECT_THAT(keep(run_after(0, modded), modded), testing::IsEmpty());
    EXPECT_EQ(best(), 0);
    EXPECT_THAT(keep(run_after(0)), testing::IsEmpty());
    EXPECT_LT(best(modded), best() / 2);
}

TEST_F(Store, WhatIsNotATrueAndFairFinishIsNoBestWhateverItIsCalled) {
    using Run = kheper::Run;
    Session unfinished(sprint());
    const std::vector<std::function<void(Run&)>> forgeries{
        [&](Run& run) { run = play(unfinished, "1").run(); },
        [&](Run& run) { (run = unfinished.run()).outcome = Outcome::finished; },
        [](Run& run) { run.marks = {"script"}; },
        [](Run& run) { run.ticks = 1; },
        [](Run& run) { run.difficulty = "easy"; },
        [](Run& run) { run.recording.commands.resize(run.ticks = 5); },
        [](Run& run) { run = *run_after(0, sprint(40)); }};
    const Path file = "trial" / Path(best_name(sprint()) + ".krun");
    for (const auto& forge : forgeries) {
        Run run = *run_after(0);
        forge(run);
        home.write(file, run_text(run));
        EXPECT_EQ(best(), 0);
        home.write(file, run_text(run));
        std::ignore = keep(run_after(50));
        EXPECT_EQ(best(), run_after(50)->ticks);
        EXPECT_THAT(home.read_all("trial"), testing::Contains(testing::Pair(testing::_, run_text(run))));
        std::filesystem::remove_all(home.path() / "trial");
    }
}

TEST_F(Store, MapsOfOneNameKeepTheirOwnRecordsThroughAnEditOrAMove) {
    const Sandbox maps;
    maps.write("a/trial.map", "");
    maps.write("b/trial.map", "");
    const Path a = maps.path() / "a/trial.map";
    const SessionConfig b = sprint(400, maps.path() / "b/trial.map");
    EXPECT_THAT(keep(run_after(7, sprint(400, a)), sprint(400, a)), testing::IsEmpty());
    const Ticks time = best(sprint(400, a));
    EXPECT_GT(time, 0);
    EXPECT_EQ(best(), 0);
    EXPECT_EQ(best(b), 0);

    const SessionConfig edited = sprint(2000, a);
    EXPECT_FALSE(is_current(*RunStore(folders()).best_at(edited), edited));
    EXPECT_EQ(best(edited), time);

    std::filesystem::rename(maps.path() / "a", maps.path() / "moved");
    EXPECT_EQ(best(sprint(400, maps.path() / "moved/trial.map")), time);
}

TEST_F(Store, TwoCopiesAtOnceLoseNoAttemptAndKeepTheQuickerBest) {
    const SessionConfig config = sprint();
    const auto play_ten = [&](Ticks least_idle) {
        RunStore store(folders());
        for (Ticks idle = least_idle + 18; idle >= least_idle; idle -= 2) {
            store.keep(run_after(idle, config), config);
        }
    };
    {
        const std::jthread other(play_ten, 1);
        play_ten(2);
    }
    EXPECT_EQ(files_in(home.path() / "trial/attempts", ".krun").size(), 20);
    EXPECT_EQ(best(), run_after(1)->ticks);
}

// These samples stay for good. The first release kept every map's runs under its bare name.
TEST_F(Store, WhatTheFirstReleaseStoredIsCarriedOverWithNothingDeleted) {
    const Path samples = source_folder() / "tests/samples/runs-1";
    std::filesystem::copy(samples / "runs", home.path(), std::filesystem::copy_options::recursive);
    const auto released = home.read_all(".");
    const auto config_at = [](const Path& map) {
        return SessionConfig(std::make_shared<const Level>(or_throw(load_level(map, *frozen_defs()))), frozen_defs());
    };
    const SessionConfig own = config_at(samples / "sprint.map");
    const std::shared_ptr<const kheper::Run> run = RunStore(folders()).best_at(own);
    ASSERT_NE(run, nullptr);
    EXPECT_EQ(run->ticks, 121);
    EXPECT_TRUE(is_current(*run, own)) << "its commands still finish in that time";
    EXPECT_EQ(files_in(folders().own(own.level->path), ".krun").size(), 1);
    EXPECT_EQ(best(sprint(3000, "edited/sprint.map")), 121) << "as under older rules";
    const SessionConfig other = sprint(400, "skinned/sprint.map", frozen_defs(), {"skin"});
    EXPECT_TRUE(is_current(*RunStore(folders()).look_up_best(other).run, other)) << "with a mod that changes no play";
    EXPECT_EQ(best(sprint(3000, "sprint.map")), 0) << "a level of the game that has the same name";
    EXPECT_THAT(RunStore(folders()).high_scores(config_at(samples / "pit.map")),
                testing::ElementsAre(HighScore{{1, 140}, 1}));
    EXPECT_THAT(home.read_all("."), testing::IsSupersetOf(released));
}

} // namespace kheper
