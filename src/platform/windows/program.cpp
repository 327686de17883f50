// kheper.exe is a windowed program, so that no console opens with the game. console/ has its twin for commands.
#include "core/system.hpp"
#include "core/terminal.hpp"
#include "platform/host.hpp"
#include "platform/windows/win32.hpp"

#include <SDL3/SDL.h>
#include <fcntl.h>
#include <io.h>

#include <cstdlib>
#include <exception>
#include <iostream>
#include <utility>

// On a laptop with two graphics cards, the drivers look for these and give the game the faster one.
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;
}

namespace kheper {
namespace {

/// Whether anyone can read standard error. After a double click, nobody can.
bool is_heard = false;

bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/// That of whatever started the game, if it has one. A stream that is redirected stays so.
void join_console() {
    const bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
    const bool has_errors = leads_somewhere(STD_ERROR_HANDLE);
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (const auto& [stream, is_open] : {std::pair{stdout, has_output}, {stderr, has_errors}}) {
        if (!is_open) {
            // Wine's `freopen` refuses a stream that was never open.
            stream->_file = _open(has_console ? "CONOUT$" : "NUL", _O_RDWR);
        }
        HANDLE handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
        if (DWORD mode = 0; GetConsoleMode(handle, &mode) != 0) {
            SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
            std::setvbuf(stream, nullptr, _IONBF, 0);
        } else {
            _setmode(_fileno(stream), _O_BINARY); // So that a trace has the same bytes as on any other system.
        }
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    is_heard = has_errors || has_console;
    if (is_heard) {
        _set_error_mode(_OUT_TO_STDERR); // A failed assertion would otherwise hold up a script with a box.
    }
}

/// The C library sends a console bytes, which the console reads in its own code page. fmt sends it UTF-16.
class ConsoleLines : public std::streambuf {
    int_type overflow(int_type byte) override {
        line_ += traits_type::to_char_type(byte);
        if (byte == '\n') {
            print_lines(std::exchange(line_, {}), stdout);
        }
        return byte;
    }

    std::string line_;
};

/// In place of the C library's box, which names no cause.
[[noreturn]] void end_on_exception() {
    constexpr int as_abort_does = 3;
    try {
        if (const std::exception_ptr thrown = std::current_exception()) {
            std::rethrow_exception(thrown);
        }
    } catch (const std::exception& fault) {
        // With no signal for it, a pipe whose reader has left shows as a failed write.
        if (std::ferror(stdout) != 0 || std::ferror(stderr) != 0) {
            std::_Exit(1);
        }
        show_last_words(fmt::format("kheper: {}", fault.what()));
        std::_Exit(as_abort_does);
    }
    std::abort();
}

} // namespace

std::vector<std::string> begin_program(int /*argc*/, const char* const* /*argv*/) {
    join_console();
    std::set_terminate(end_on_exception);
    if (is_terminal(stdout)) {
        std::cout.rdbuf(new ConsoleLines); // Never deleted, since the stream is flushed after all else has gone.
    }
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int word = 0; word < count; ++word) {
        words.push_back(Path(wide[word]).string());
    }
    LocalFree(wide);
    return words;
}

void show_last_words(const std::string& text) {
    print_note("{}", text);
    if (!is_heard) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Kheper", printable(text).c_str(), nullptr);
    }
}

} // namespace kheper
