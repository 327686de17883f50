#include "app/live_split.hpp"
#include "app/settings.hpp"
#include "core/text.hpp"
#include "support/trial.hpp"

#include <netinet/in.h>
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
    ~StandInServer() { close(listener_); }

    /// Until then, the port is ours and refuses connections.
    void open() const { listen(listener_, 8); }
    void hang_up() const { close(accept(listener_, nullptr, nullptr)); }

    /// The lines of the next connection, which the other end must have closed.
    [[nodiscard]] std::vector<std::string> hear() const {
        const int connection = accept(listener_, nullptr, nullptr);
        std::string text(1 << 20, '\0');
        text.resize(std::max<ssize_t>(recv(connection, text.data(), text.size(), MSG_WAITALL), 0));
        close(connection);
        const std::vector<std::string_view> lines = split(text, "\r\n");
        return {lines.begin(), lines.end()};
    }

    std::uint16_t port = 0;

private:
    int listener_ = socket(AF_INET, SOCK_STREAM, 0);
};

Session two_checkpoints() {
    const auto across = [](double x, double y) { return block({x, y - 99, 0}, {x + 8, y + 99, 99}); };
    return Session(venue_of(map_of(wide_floor(), entity("trigger_checkpoint", "", across(200, 0)) +
                                                     entity("trigger_checkpoint", "", across(200, 900)) +
                                                     entity("trigger_finish", "", across(600, 0)))));
}

} // namespace

TEST(LiveSplit, IsOffByDefault) {
    EXPECT_FALSE(Settings{}.live_split);
    EXPECT_EQ(Settings{}.live_split_port, 16834);
}

TEST(LiveSplit, HearsTheStartEverySplitAtItsOwnTickAndAReset) {
    const StandInServer server;
    server.open();
    Session session = two_checkpoints();
    {
        LiveSplit timer(server.port);
        for (const char* frame : {"", "12 forward", "108 forward", "200 forward", ""}) {
            timer.follow(play(session, frame));
        }
        session.restart();
        timer.follow(session);
        timer.follow(play(session, "6 forward"));
        session.mark("practice");
        timer.follow(play(session, "200 forward"));
    }
    EXPECT_THAT(server.hear(),
                testing::ElementsAre("reset", "starttimer", "pausegametime", "setgametime 0.100", "setgametime 0.508",
                                     "split", "setgametime 1.000", "skipsplit", "setgametime 1.508", "split"));
    EXPECT_THAT(server.hear(),
                testing::ElementsAre("reset", "starttimer", "pausegametime", "setgametime 0.050", "reset"));
}

TEST(LiveSplit, AServerThatIsAbsentGoneOrDeafStopsNothingAndALaterOneIsFound) {
    const StandInServer server;
    Session session = two_checkpoints();
    {
        LiveSplit timer(server.port);
        const auto attempt = [&] {
            session.restart();
            timer.follow(session);
            timer.follow(play(session, "9"));
        };
        attempt();
        server.open();
        attempt();
        server.hang_up();
        for (int frame = 0; frame < 9; ++frame) {
            timer.follow(play(session, "9"));
        }
        attempt();
    }
    EXPECT_THAT(server.hear(), testing::Contains("starttimer"));
    LocalLink unread(server.port);
    while (!unread.is_broken()) {
        unread.send(std::string(4096, 'x'));
    }
    EXPECT_TRUE(unread.is_backed_up());
}

} // namespace kheper
