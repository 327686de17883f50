// Plays the pinned fight and verifies every shipped run, on whatever this was built for. It uses no cache, so each
// navigation mesh is baked here, and must come to the hash that the run was recorded with.
#include "core/terminal.hpp"
#include "level/load.hpp"
#include "replay/run_file.hpp"
#include "replay/verify.hpp"
#include "support/pinned_fight.hpp"
#include "support/shipped.hpp"

namespace kheper {
namespace {

struct Tally {
    int passed = 0;
    int failed = 0;

    void add(const std::string& name, const std::string& fault) {
        ++(fault.empty() ? passed : failed);
        print_line("{}: {}", name, fault.empty() ? "the same" : fault);
    }
};

void verify_runs_of(const std::string& name, Tally& tally) {
    const Path data = source_folder() / "data";
    const std::shared_ptr<const Defs> defs = shipped_defs();
    const auto level = std::make_shared<const Level>(or_throw(load_level(data / "levels" / (name + ".map"), *defs)));
    for (const std::string folder : {"runs/", "runs/pacers/"}) {
        if (const Path file = data / (folder + name + ".krun"); std::filesystem::exists(file)) {
            const Run run = read_run(file);
            Session session({level, defs, {run.seed, defs->table<BodyDef>().find(run.body), run.difficulty}});
            tally.add(folder + name, verify(run, session).cause);
        }
    }
}

int check_bits() {
    Tally tally;
    const std::string ending = play_pinned_fight().ending;
    tally.add("the pinned fight", ending == pinned_ending ? "" : "ends in " + ending);
    const std::vector<Path> runs = files_in(source_folder() / "data/runs", ".krun");
    for (const Path& run : runs) {
        verify_runs_of(run.stem().string(), tally);
    }
    print_line("{} passed, {} failed", tally.passed, tally.failed);
    return tally.failed == 0 && !runs.empty() ? 0 : 1;
}

} // namespace
} // namespace kheper

int main() {
    const kheper::Result<int> status = kheper::catching(kheper::check_bits);
    if (!status) {
        kheper::print_note("{}", status.error().text());
    }
    return status.value_or(1);
}
