#include "bots/solver/solve.hpp"
#include "replay/run_file.hpp"
#include "replay/verify.hpp"
#include "support/scenario.hpp"

namespace kheper {
namespace {

class AuthorRuns : public testing::TestWithParam<Path> {};

} // namespace

TEST_P(AuthorRuns, IsCurrent) {
    const SessionConfig config = shipped_config(GetParam().stem());
    const Path file = source_folder() / "data/runs" / (config.level->name + ".krun");
    ASSERT_EQ(std::filesystem::exists(file), has_finish(*config.level)) << "`./run author` makes them";
    if (!has_finish(*config.level)) {
        return;
    }
    const kheper::Run run = read_run(file);
    Session session(config);
    EXPECT_EQ(verify(run, session).cause, "") << "`./run author` remakes the stale ones";
    EXPECT_EQ(run.outcome, Outcome::finished);
}

INSTANTIATE_TEST_SUITE_P(, AuthorRuns, testing::ValuesIn(files_in(source_folder() / "data/levels", ".map")),
                         [](const auto& map) { return map.param.stem().string(); });

} // namespace kheper
