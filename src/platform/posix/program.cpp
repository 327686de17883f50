#include "core/terminal.hpp"
#include "platform/host.hpp"

namespace kheper {

std::vector<std::string> begin_program(int argc, const char* const* argv) {
    return {argv, argv + argc};
}

void show_last_words(const std::string& text) {
    print_note("{}", text);
}

} // namespace kheper
