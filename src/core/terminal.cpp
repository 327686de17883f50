#include "core/terminal.hpp"

#include <utf8cpp/utf8.h>

#include <iterator>

namespace kheper {

std::string printable(std::string_view text) {
    std::string sound;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(sound));
    std::string shown;
    for (auto at = sound.begin(); at != sound.end();) {
        const auto first = at;
        const std::uint32_t letter = utf8::unchecked::next(at);
        const bool is_control = letter < ' ' || (letter >= 0x7f && letter < 0xa0);
        shown += is_control ? fmt::format("\\x{:02x}", letter) : std::string(first, at);
    }
    return shown;
}

void print_lines(std::string_view text, std::FILE* stream) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        fmt::print(stream, "{}\n", printable(line));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
}

} // namespace kheper
