#include "app/cli/listen.hpp"

#include "audio/files/wav_file.hpp"
#include "audio/mix.hpp"
#include "audio/mix_meter.hpp"
#include "audio/music/band.hpp"
#include "audio/music/note_sheet.hpp"
#include "audio/music/tape.hpp"
#include "core/draft_file.hpp"
#include "core/suggestions.hpp"
#include "core/terminal.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <memory>
#include <utility>

namespace kheper {
namespace {

[[noreturn]] void refuse_to_listen(std::string cause) {
    throw BadInput({"kheper listen", 0, std::move(cause)});
}

/// Calls `after` with each block and the share of the time that has gone. Returns the report on the whole.
std::string render_audition(Mix& mix, double seconds, const Path& output,
                            const std::function<void(const StereoBlock&, double)>& after) {
    const auto blocks = static_cast<std::size_t>(std::max(std::round(seconds / block_seconds), 1.0));
    std::optional<DraftFile> file;
    if (!output.empty()) {
        file.emplace(output).append(wav_header(blocks * block_length));
    }
    MixMeter meter;
    std::chrono::duration<double> spent{};
    std::vector<std::int16_t> unwritten;
    mix.publish();
    for (std::size_t done = 1; done <= blocks; ++done) {
        BlockOfPairs pairs;
        const auto start = std::chrono::steady_clock::now();
        mix.render(pairs);
        spent += std::chrono::steady_clock::now() - start;
        StereoBlock block;
        for (std::size_t index = 0; index < block_length; ++index) {
            block.left[index] = pairs[2 * index];
            block.right[index] = pairs[2 * index + 1];
        }
        meter.hear(block);
        after(block, static_cast<double>(done) / static_cast<double>(blocks));
        if (file) {
            std::ranges::transform(pairs, std::back_inserter(unwritten), to_16_bits);
            if (done == blocks || unwritten.size() >= sample_rate) {
                file->append(wav_samples(std::exchange(unwritten, {})));
            }
        }
    }
    if (file) {
        file->commit();
    }
    return meter.report() +
           fmt::format("{:.1f} s, mixed in {:.1f}% of that time\n", seconds, 100 * spent.count() / seconds);
}

void listen_to_sound(const ListenArguments& arguments, const Defs& defs, const SoundDef& sound) {
    const SoundClip clip = clip_of(sound);
    const SoundscapeDef& room = defs[defs.table<SoundscapeDef>().find("game")];
    Mix mix;
    mix.set_reverb(room.reverb);
    mix.set_compression(room.compression);
    mix.start(clip.samples, sound.loop > 0 ? Playback::loop : Playback::once, clip.side).staging = {
        .reverb = sound.reverb, .gain = 1};
    print_line("sounds/{}: {:.2f} s, {}", sound.name, clip.seconds, clip.side ? "stereo" : "mono");
    const double seconds = arguments.seconds.value_or(clip.seconds + room.reverb.decay / 2);
    print_lines(render_audition(mix, seconds, arguments.output, [](const StereoBlock&, double) {}), stdout);
}

std::shared_ptr<const Score> score_to_audition(const ListenArguments& arguments, const Defs& defs, MusicDef music) {
    for (const std::string& part : arguments.parts) {
        if (!key_among(music.part_names, part)) {
            refuse_to_listen(unknown_name("part", part, music.part_names));
        }
    }
    std::vector<SoundClip> clips;
    for (std::size_t index = 0; MusicPart & part : music.parts) {
        clips.push_back(part.sound ? clip_of(defs[part.sound]) : SoundClip{});
        // The others still play, so that a kick still makes it duck.
        if (!arguments.parts.empty() && !key_among(arguments.parts, music.part_names[index++])) {
            part.level = -infinity;
        }
    }
    return std::make_shared<const Score>(std::move(music), std::move(clips));
}

/// Each section as it is played, and each part.
class BandMeter {
public:
    BandMeter(const MusicDef& music, const Band& band) : music_(music), band_(band), parts_(music.parts.size()) {}

    void hear(const StereoBlock& block) {
        if (stretches_.empty() || stretches_.back().place != place_) {
            stretches_.push_back({place_, seconds_});
        }
        stretches_.back().meter.hear(block);
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            parts_[part].hear(band_.musicians()[part].heard());
        }
        seconds_ += block_seconds;
        place_ = band_.place();
    }

    void print() const {
        if (!music_.order.empty()) {
            print_line("{:<14}{:>8}{:>8}{:>8}", "section", "from, s", "LUFS", "peak");
            for (const auto& [place, start, meter] : stretches_) {
                print_line("{:<14}{:8.1f}{:8.1f}{:8.1f}", music_.order[place], start, meter.loudness(), meter.peak());
            }
        }
        print_line("{:<14}{:>8}{:>8}  while it plays, before the compressor", "part", "LUFS", "peak");
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            if (std::isfinite(parts_[part].peak())) {
                print_line("{:<14}{:8.1f}{:8.1f}", music_.part_names[part], parts_[part].loudness(),
                           parts_[part].peak());
            }
        }
    }

private:
    struct Stretch {
        int place = 0;
        double start = 0; ///< s
        LoudnessMeter meter;
    };

    const MusicDef& music_;
    const Band& band_;
    std::vector<LoudnessMeter> parts_;
    std::vector<Stretch> stretches_;
    int place_ = band_.place();
    double seconds_ = 0;
};

void listen_to_band(const ListenArguments& arguments, const std::shared_ptr<const Score>& score) {
    const MusicDef& music = score->music;
    int place = 0;
    double seconds = score->seconds();
    if (!arguments.section.empty()) {
        place = key_among(music.order, arguments.section).index;
        if (place < 0) {
            refuse_to_listen(unknown_name("section", arguments.section, music.order));
        }
        seconds = music.section_named(arguments.section)->bars * score->bar_seconds();
    }
    print_line("music/{}: {} beats a minute in {}, {:.1f} s before it loops", music.name, music.tempo,
               note_names()[music.key], score->seconds());
    print_lines(arguments.prints_notes ? note_sheet(music, arguments.parts) : "", stdout);

    auto band = std::make_unique<Band>(score, place);
    BandMeter meter(music, *band);
    Mix mix;
    mix.music() = {.playing = std::make_shared<Performance>(std::move(band), false),
                   .intensity = {arguments.dangers.front(), arguments.rank}};
    const auto follow = [&](const StereoBlock& block, double share) {
        meter.hear(block);
        const std::size_t count = arguments.dangers.size();
        const int danger =
            arguments.dangers[std::min(static_cast<std::size_t>(share * static_cast<double>(count)), count - 1)];
        if (std::exchange(mix.music().intensity.danger, danger) != danger) {
            mix.publish();
        }
    };
    const std::string report = render_audition(mix, arguments.seconds.value_or(seconds), arguments.output, follow);
    meter.print();
    print_lines(report, stdout);
}

void listen_to_tape(const ListenArguments& arguments, const Score& score) {
    print_line("music/{}: {}, {:.1f} s", score.music.name, score.music.file.path, score.seconds());
    Mix mix;
    mix.music().playing = std::make_shared<Performance>(std::make_unique<Tape>(score, 0), false);
    const double seconds = arguments.seconds.value_or(score.seconds());
    print_lines(render_audition(mix, seconds, arguments.output, [](const StereoBlock&, double) {}), stdout);
}

} // namespace

int run_listen(const ListenArguments& arguments, const Defs& defs) {
    const Path named = arguments.name;
    const std::string name = named.filename().string();
    const DefTable<MusicDef>& pieces = defs.table<MusicDef>();
    const DefTable<SoundDef>& sounds = defs.table<SoundDef>();
    if (const DefId<MusicDef> piece = pieces.find(name); piece && named.parent_path() != SoundDef::folder) {
        const std::shared_ptr<const Score> score = score_to_audition(arguments, defs, defs[piece]);
        score->recording ? listen_to_tape(arguments, *score) : listen_to_band(arguments, score);
    } else if (const DefId<SoundDef> sound = sounds.find(name); sound && named.parent_path() != MusicDef::folder) {
        listen_to_sound(arguments, defs, defs[sound]);
    } else {
        std::vector<std::string> names = pieces.names;
        names.insert(names.end(), sounds.names.begin(), sounds.names.end());
        refuse_to_listen(unknown_name("piece or sound", arguments.name, names));
    }
    return 0;
}

} // namespace kheper
