#include "app/commands/commands.hpp"
#include "audio/wav_file.hpp"
#include "present/sound/sound_recorder.hpp"
#include "replay/run_file.hpp"

namespace kheper {

int run_wav(const WavArguments& arguments) {
    constexpr Ticks ring_out = 3 * ticks_per_second;
    const Run run = read_run(arguments.run);
    Session session(open_venue_of(run, arguments.run, arguments.choice));
    if (run.fingerprint.rules != session.venue().fingerprint.rules) {
        throw BadInput({arguments.run.string(), 0,
                        "was set under other rules, so its commands cannot be played and it has no sound to render"});
    }
    SoundRecorder recorder(session);
    for (const Command& command : run.recording.commands) {
        if (!session.is_over()) {
            session.advance(command);
            recorder.follow();
        }
    }
    recorder.wait(ring_out);
    or_throw(write_file(arguments.output, wav_bytes(recorder.take())));
    return 0;
}

} // namespace kheper
