#include "app/live_split.hpp"
#include "app/profile/settings.hpp"
#include "core/text.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace kheper {
namespace {

/// Stands in for LiveSplit, on a free port of this machine.
class StandInServer {
public:
    StandInServer() {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        EXPECT_EQ(bind(listener_, reinterpret_cast<sockaddr*>(&address), size), 0);
        getsockname(listener_, reinterpret_cast<sockaddr*>(&address), &size);
        port = ntohs(address.sin_port);
    }
    StandInServer(const StandInServer&) = delete;
    StandInServer& operator=(const StandInServer&) = delete;
    ~StandInServer() {
        close(listener_);
        hang_up();
    }

    /// Until then, the port is ours and refuses connections.
    void open() const { listen(listener_, 8); }
    void hang_up() { close(std::exchange(connection_, -1)); }

    /// Takes the requests that have come, and answers as LiveSplit does. A mute one has no `phase`.
    void serve() {
        connection_ = connection_ < 0 ? accept4(listener_, nullptr, nullptr, SOCK_NONBLOCK) : connection_;
        const int on = 1; // Frames here take no time, so no answer may be held back.
        setsockopt(connection_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        std::string text(1 << 16, '\0');
        text.resize(std::max<ssize_t>(recv(connection_, text.data(), text.size(), 0), 0));
        for (const std::string_view line : split(text, "\r\n")) {
            time_ = line.starts_with("setgametime ") ? "00:00:" + std::string(line.substr(12)) : time_;
            if (!line.starts_with("get")) {
                requests.emplace_back(line);
            } else if (!phase.empty()) {
                const std::string answer = (line == "getcurrentgametime" ? time_ : phase) + "\r\n";
                ::send(connection_, answer.data(), answer.size(), MSG_NOSIGNAL);
            }
            if (!phase.empty() && (line == "reset" || line == "starttimer")) {
                phase = line == "reset" ? "NotRunning" : "Running";
            }
        }
    }

    /// Lets four frames pass with the run as it is. Returns the requests that they gave.
    std::vector<std::string> hear(LiveSplit& timer, const TimedRun& run) {
        for (int frame = 0; frame < 4; ++frame) {
            timer.follow(run, 0.3);
            serve();
        }
        return std::exchange(requests, {});
    }

    [[nodiscard]] Path memory() const { return cache_.path() / "memory"; }
    void start_by_hand() {
        time_ = "00:00:05.00";
        phase = "Running";
    }

    std::string phase = "NotRunning";
    std::vector<std::string> requests;
    std::uint16_t port = 0;

private:
    int listener_ = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    int connection_ = -1;
    std::string time_ = "-";
    Sandbox cache_;
};

using testing::ElementsAre;
using testing::IsEmpty;

Session two_checkpoints() {
    const auto across = [](double x, double y) { return block({x, y - 99, 0}, {x + 8, y + 99, 99}); };
    return Session(config_of(map_of(wide_floor(), entity("trigger_checkpoint", "", across(200, 0)) +
                                                      entity("trigger_checkpoint", "", across(200, 900)) +
                                                      entity("trigger_finish", "", across(600, 0)))));
}

} // namespace

TEST(LiveSplit, IsOffByDefault) {
    EXPECT_FALSE(Settings{}.live_split);
    EXPECT_EQ(Settings{}.live_split_port, 16834);
}

TEST(LiveSplit, HearsTheStartEverySplitAtItsOwnTickAndAReset) {
    for (const char* phase : {"NotRunning", ""}) {
        StandInServer server;
        server.open();
        server.phase = phase;
        Session session = two_checkpoints();
        LiveSplit timer(server.port, server.memory());
        const auto after = [&](const char* script) { return server.hear(timer, TimedRun::of(play(session, script))); };
        EXPECT_THAT(after(""), IsEmpty());
        EXPECT_THAT(after("12 forward"),
                    ElementsAre("starttimer", "switchto gametime", "pausegametime", "setgametime 0.100"));
        EXPECT_THAT(after("108 forward"), ElementsAre("setgametime 0.508", "split", "setgametime 1.000"));
        EXPECT_THAT(after("200 forward"), ElementsAre("skipsplit", "setgametime 1.508", "split"));
        session.restart();
        EXPECT_THAT(after(""), IsEmpty());
        EXPECT_THAT(after("6 forward"),
                    ElementsAre("reset", "starttimer", "switchto gametime", "pausegametime", "setgametime 0.050"));
        session.mark("practice");
        EXPECT_THAT(after("200 forward"), ElementsAre("reset"));
    }
}

TEST(LiveSplit, ATimerThatTheGameDidNotStartIsNeverTouched) {
    StandInServer server;
    server.open();
    LiveSplit timer(server.port, server.memory());
    Session session = two_checkpoints();
    const TimedRun at_start = TimedRun::of(session);
    const TimedRun finished = TimedRun::of(play(session, "999 forward"));
    for (const char* phase : {"Running", "Paused", "Ended"}) {
        server.phase = phase;
        EXPECT_THAT(server.hear(timer, finished), IsEmpty());
        EXPECT_THAT(server.hear(timer, at_start), IsEmpty());
    }
    server.phase = "NotRunning";
    EXPECT_THAT(server.hear(timer, finished), testing::Contains("split"));

    // The runner resets it by hand, and then times another game.
    for (const char* phase : {"Ended", "NotRunning"}) {
        server.phase = phase;
        EXPECT_THAT(server.hear(timer, at_start), IsEmpty());
    }
    std::ignore = timer.take_refusal();
    server.start_by_hand();
    EXPECT_THAT(server.hear(timer, finished), IsEmpty());
    EXPECT_TRUE(timer.take_refusal());
}

TEST(LiveSplit, AWholeGameIsOneRunWithASplitForEachLevel) {
    StandInServer server;
    server.open();
    LiveSplit timer(server.port, server.memory());
    Playthrough playthrough{.splits = {1200}, .clock = 1320, .id = 5};
    EXPECT_THAT(server.hear(timer, TimedRun::of(playthrough, false)),
                ElementsAre("starttimer", "switchto gametime", "pausegametime", "skipsplit", "setgametime 11.000"));
    playthrough.splits.push_back(playthrough.clock = 2400);
    EXPECT_THAT(server.hear(timer, TimedRun::of(playthrough, false)), ElementsAre("setgametime 20.000", "split"));
    EXPECT_THAT(server.hear(timer, TimedRun::of(two_checkpoints())), IsEmpty()) << "at the title";
    playthrough.splits.push_back(playthrough.clock = 3600);
    EXPECT_THAT(server.hear(timer, TimedRun::of(playthrough, true)), ElementsAre("setgametime 30.000", "split"));

    Session level = two_checkpoints();
    EXPECT_THAT(server.hear(timer, TimedRun::of(play(level, "999 forward"))), IsEmpty())
        << "these are the whole game's splits";
}

TEST(LiveSplit, TheNextSittingGoesOnWithTheTimerThatTheLastLeft) {
    StandInServer server;
    server.open();
    const auto sitting = [&](const TimedRun& run) {
        server.hang_up();
        LiveSplit timer(server.port, server.memory());
        return server.hear(timer, run);
    };
    EXPECT_THAT(sitting(TimedRun::of({.clock = 120, .id = 5}, false)), testing::Contains("starttimer"));
    EXPECT_THAT(sitting(TimedRun::of({.splits = {240}, .clock = 240, .id = 5}, true)),
                ElementsAre("setgametime 2.000", "split"));
    EXPECT_THAT(sitting(TimedRun::of({.clock = 60, .id = 6}, false)),
                ElementsAre("reset", "starttimer", "switchto gametime", "pausegametime", "setgametime 0.500"));
    server.start_by_hand();
    EXPECT_THAT(sitting(TimedRun::of({.clock = 90, .id = 6}, false)), IsEmpty());
}

TEST(LiveSplit, ASittingThatIsKilledHasAlreadyNotedItsTimer) {
    StandInServer server;
    server.open();
    LiveSplit killed(server.port, server.memory());
    server.hear(killed, TimedRun::of({.clock = 120, .id = 5}, false));
    server.hang_up();
    LiveSplit next(server.port, server.memory());
    EXPECT_THAT(server.hear(next, TimedRun::of({.clock = 360, .id = 5}, false)), ElementsAre("setgametime 3.000"));
}

TEST(LiveSplit, AServerThatIsAbsentGoneOrDeafStopsNothingAndALaterOneIsFound) {
    StandInServer server;
    Session session = two_checkpoints();
    LiveSplit timer(server.port, server.memory());
    const auto attempt = [&] {
        session.restart();
        server.hear(timer, TimedRun::of(session));
        return server.hear(timer, TimedRun::of(play(session, "9")));
    };
    EXPECT_THAT(attempt(), IsEmpty());
    server.open();
    EXPECT_THAT(attempt(), testing::Contains("starttimer"));
    server.hang_up();
    server.phase = "NotRunning";
    EXPECT_THAT(attempt(), testing::Contains("starttimer"));
    LocalLink unread(server.port);
    while (!unread.is_broken()) {
        unread.send(std::string(4096, 'x'));
    }
    EXPECT_TRUE(unread.is_backed_up());
}

} // namespace kheper
