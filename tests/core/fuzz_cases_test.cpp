#include "support/readers.hpp"
#include "support/shipped.hpp"

#include <gmock/gmock.h>

namespace kheper {

// A `seed-` is a sound file for a fuzzer to begin from. Each of the others once crashed its reader.
TEST(FuzzCases, SeedsAreAcceptedAndWhatOnceCrashedIsRefusedOrPlayed) {
    for (const auto& [folder, read] : {std::pair{"map", &read_as_map},
                                       {"script", &read_as_script},
                                       {"run", &read_as_run},
                                       {"definition", &read_as_definition}}) {
        int cases = 0;
        for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "tests/samples/fuzz" / folder)) {
            const Path& file = entry.path();
            const bool is_accepted = read(or_throw(read_file(file, 1)));
            EXPECT_TRUE(is_accepted || !file.filename().string().starts_with("seed-")) << file;
            ++cases;
        }
        EXPECT_GT(cases, 0) << folder;
    }
}

} // namespace kheper
