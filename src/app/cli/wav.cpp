#include "app/cli/commands.hpp"
#include "audio/files/wav_file.hpp"
#include "audio/samples.hpp"
#include "core/draft_file.hpp"
#include "present/sound/sound_recorder.hpp"
#include "replay/run_file.hpp"

namespace kheper {

int run_wav(const WavArguments& arguments) {
    constexpr Ticks ring_out = 3 * ticks_per_second;
    const Run run = read_run(arguments.run);
    Session session(load_config_of(run, arguments.run, arguments.choice));
    if (run.fingerprint.rules != session.config().fingerprint.rules) {
        throw BadInput({arguments.run.string(), 0,
                        "was set under other rules, so its commands cannot be played and it has no sound to render"});
    }
    const Ticks ticks = run.recording.length() + ring_out;
    SoundRecorder recorder(session);
    DraftFile file(arguments.output);
    file.append(wav_header(static_cast<std::size_t>(ticks) * (sample_rate / ticks_per_second)));
    for (Ticks tick = 0; tick < ticks; ++tick) {
        if (tick < run.recording.length() && !session.is_over()) {
            session.advance_all(run.recording.commands_at(tick));
            recorder.follow();
        } else {
            recorder.wait(1);
        }
        if (tick % ticks_per_second == 0 || tick + 1 == ticks) {
            file.append(wav_samples(recorder.take()));
        }
    }
    file.commit();
    return 0;
}

} // namespace kheper
