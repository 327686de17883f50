#include "audio/mixer.hpp"
#include "support/sandbox.hpp"
#include "support/shipped.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <chrono>
#include <cstdlib>
#include <string>
#include <string_view>

namespace kheper {
namespace {

/// A PulseAudio server of the test's own, whose sinks play to nothing. The game may use no other.
class PrivateSoundServer : public testing::Test {
protected:
    PrivateSoundServer() {
        setenv("KHEPER_AUDIO", "PulseAudio", 1);
        setenv("PULSE_SERVER", ("unix:" + (box.path() / "socket").string()).c_str(), 1);
        setenv("PULSE_COOKIE", (box.path() / "cookie").c_str(), 1);
    }

    /// Only CI installs it, since on a desktop it would take the place of PipeWire.
    void SetUp() override {
        if (box.shell("command -v pulseaudio && command -v parec").status != 0) {
            GTEST_SKIP() << "it needs the packages pulseaudio and pulseaudio-utils";
        }
    }

    ~PrivateSoundServer() override {
        stop();
        for (const char* name : {"KHEPER_AUDIO", "PULSE_SERVER", "PULSE_COOKIE"}) {
            unsetenv(name);
        }
    }

    void start() const {
        run("HOME=$PWD PULSE_RUNTIME_PATH=$PWD/run timeout 120 pulseaudio -n --exit-idle-time=-1 --disable-shm "
            "--use-pid-file=no --realtime=no --high-priority=no -L 'module-null-sink sink_name=desk norewinds=1' "
            "-L \"module-native-protocol-unix socket=$PWD/socket auth-anonymous=1\" >log 2>&1 & echo $! >pid");
    }

    void stop() const { run("if [ -f pid ]; then kill $(cat pid); rm pid; fi; while pactl info; do sleep 0.05; done"); }

    void run(std::string_view command) const {
        const Sandbox::Ran ran = box.shell(command);
        EXPECT_EQ(ran.status, 0) << command << '\n' << ran.err;
    }

    /// Whether sound comes out of `sink` before long. The deadline is for a busy machine.
    [[nodiscard]] bool comes_to_play(std::string_view sink) const {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
        const std::string record = fmt::format("timeout 0.3 parec --latency-msec=20 -d {}.monitor; sleep 0.02", sink);
        while (std::chrono::steady_clock::now() < deadline) {
            if (box.shell(record).out.find_first_not_of('\0') != std::string::npos) {
                return true;
            }
        }
        return false;
    }

    Sandbox box;
};

TEST_F(PrivateSoundServer, SoundFollowsTheDefaultDeviceAndOutlastsTheServer) {
    Mixer mixer = Mixer::on_device();
    const Defs& defs = *shipped_defs();
    const SoundscapeDef& game = defs[defs.table<SoundscapeDef>().find("game")];
    mixer.music().play(mixer.score_of(defs, game.music, mixer.prepare(defs, game)), 1);
    mixer.update({}, {}, {}, 1);

    start();
    ASSERT_TRUE(comes_to_play("desk")) << "when the first device comes late\n" << box.read("log");

    run("pactl load-module module-null-sink sink_name=headset norewinds=1 >module && pactl set-default-sink headset");
    ASSERT_TRUE(comes_to_play("headset"));

    run("pactl unload-module $(cat module)");
    ASSERT_TRUE(comes_to_play("desk")) << "when the headset goes";

    stop();
    start();
    ASSERT_TRUE(comes_to_play("desk")) << "when the server restarts\n" << box.read("log");
}

} // namespace
} // namespace kheper
