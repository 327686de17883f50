// The definitions that the manual shows, each under a comment that names its file.
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {

TEST(ManualMods, LoadAndEachOfTheirEnemiesHurtsAPlayerWhoStandsStill) {
    const Sandbox mod;
    for (const char* file : {"docs/mods.md", "docs/brains.md"}) {
        const std::string page = or_throw(read_file(source_folder() / file, 1));
        constexpr std::string_view heading = "```toml\n# mine/";
        for (std::size_t at = page.find(heading); at != std::string::npos; at = page.find(heading, at)) {
            at += heading.size();
            const std::size_t text = page.find('\n', at);
            mod.write(page.substr(at, page.find_first_of(":\n", at) - at),
                      page.substr(text, page.find("```", text) - text));
        }
    }
    const std::shared_ptr<const Defs> defs = mod.defs_over_shipped();
    for (const char* keys : {"", "brain=grenadier", "brain=usurper; hacker=1", "brain=marksman"}) {
        ShippedScenario scenario(map_of(block({-900, -900, -16}, {900, 900, 0}),
                                        standing("body_zealot", {400, 0, 0}, fmt::format("angle=180; {}", keys))),
                                 "", defs);
        SCOPED_TRACE(keys);
        scenario.run_until("", Type::wind_up).run_until("", [&] {
            return scenario.player().health < shipped_body("vessel").health;
        });
    }
}

} // namespace kheper
