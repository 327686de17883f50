#include "app/cli/given_settings.hpp"

#include "app/profile/settings_file.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace kheper {

Settings settings_with(const std::vector<std::string>& lines) {
    Settings settings;
    for (std::string line : lines) {
        // A word needs no quotes on a command line.
        const std::size_t split = line.find('=') + 1;
        const std::string value = line.substr(split);
        if (!parse_number(value) && value != "true" && value != "false") {
            line = fmt::format("{}'{}'", line.substr(0, split), value);
        }
        if (const std::vector<Error> faults = read_settings(line, "--set", settings); !faults.empty()) {
            throw BadInput({"--set", 0, faults.front().cause.substr(0, faults.front().cause.rfind(". "))});
        }
    }
    return settings;
}

} // namespace kheper
