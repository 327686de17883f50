#include "replay/run_file.hpp"
#include "replay/run_store.hpp"
#include "support/sandbox.hpp"
#include "support/trial.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <csignal>

namespace kheper {
namespace {

class Store : public testing::Test {
protected:
    static Venue sprint(double length = 400) {
        return venue_of(
            map_of(wide_floor(), entity("trigger_finish", "", block({length, -99, 0}, {length + 9, 99, 99}))));
    }

    /// A finish, after standing about for that long.
    static std::shared_ptr<kheper::Run> run_after(Ticks idle, const Venue& at = sprint()) {
        Session session(at);
        return std::make_shared<kheper::Run>(play(session, fmt::format("{}; 999 forward", idle)).run());
    }

    [[nodiscard]] std::vector<Error> keep(std::shared_ptr<const kheper::Run> run) const {
        RunStore store(home.path());
        store.keep(std::move(run));
        store.wait();
        return store.take_problems();
    }

    [[nodiscard]] Ticks best(const Venue& at = sprint()) const {
        const std::shared_ptr<const kheper::Run> run = RunStore(home.path()).best_at(at);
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
        RunStore store(home.path());
        for (const auto& run : {run_after(50), run_after(20), run_after(30), practice,
                                std::make_shared<kheper::Run>(play(abandoned, "9").run())}) {
            store.keep(run);
        }
    }
    EXPECT_EQ(best(), base + 20);
    EXPECT_EQ(files_in(home.path() / "trial/attempts", ".krun").size(), 5);
}

TEST_F(Store, OldAttemptsMakeWayButNotOneThatWasRenamed) {
    home.write("trial/attempts/favourite.krun", "mine");
    for (std::size_t number = 1; number <= RunStore::most_attempts; ++number) {
        home.write(fmt::format("trial/attempts/{:06}.krun", number), "");
    }
    EXPECT_THAT(keep(run_after(0)), testing::IsEmpty());
    const std::vector<Path> files = files_in(home.path() / "trial/attempts", ".krun");
    EXPECT_EQ(files.size(), RunStore::most_attempts + 1);
    EXPECT_EQ(files.front().filename(), "000002.krun");
    EXPECT_EQ(files.back().filename(), "favourite.krun");
}

TEST_F(Store, AfterARetuneTheOldBestStillRacesAndIsKeptBesideTheNew) {
    EXPECT_THAT(keep(run_after(0)), testing::IsEmpty());
    const Ticks before = best();
    EXPECT_EQ(best(sprint(900)), before);
    EXPECT_THAT(keep(run_after(0, sprint(900))), testing::IsEmpty());
    EXPECT_GT(best(sprint(900)), before);
    EXPECT_EQ(best(), before);
    const Venue usual = sprint();
    EXPECT_EQ(best(Venue(usual.level, usual.defs, {.difficulty = "easy"})), 0);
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
    home.write(best_file(), "{\"version\": 99}");
    EXPECT_THAT(keep(run_after(0)).at(0).text(), HasSubstr("newer"));
    EXPECT_EQ(home.read(best_file()), "{\"version\": 99}");
}

TEST_F(Store, BeingKilledInMidSaveOrAFullDiskLosesNoBest) {
    EXPECT_THAT(keep(run_after(50)), testing::IsEmpty());
    const std::string before = home.read(best_file());
    EXPECT_EXIT(save_on_a_full_disk(), testing::KilledBySignal(SIGXFSZ), "");
    EXPECT_EQ(home.read(best_file()), before);
    EXPECT_EXIT((std::signal(SIGXFSZ, SIG_IGN), save_on_a_full_disk()), testing::ExitedWithCode(0), "");
    EXPECT_EQ(home.read(best_file()), before);
    EXPECT_THAT(keep(run_after(0)), testing::IsEmpty());
    EXPECT_EQ(best(), run_after(0)->ticks);
}

} // namespace kheper
