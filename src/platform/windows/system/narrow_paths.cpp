// GCC 12's std::filesystem::path gives UTF-8 as its string, but reads a string in the C library's code page, which
// msvcrt cannot set to UTF-8. So the linker puts this in place of std::codecvt<wchar_t, char>::do_in, which it reads
// by.
#include "platform/windows/win32.hpp"

#include <locale>

namespace kheper {

std::codecvt_base::result widen_utf8(const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
                                     const char*& from_next, wchar_t* to, wchar_t* to_end,
                                     wchar_t*& to_next) asm("__wrap_" KHEPER_WIDEN_SYMBOL);

/// A path asks for its whole text at once, with room to spare. A byte that is not UTF-8 becomes U+FFFD.
std::codecvt_base::result widen_utf8(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                     const char* from_end, const char*& from_next, wchar_t* to, wchar_t* to_end,
                                     wchar_t*& to_next) {
    const auto room = static_cast<int>(to_end - to);
    const int count = room > 0 ? MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to, room) : 0;
    from_next = count > 0 ? from_end : from;
    to_next = to + count;
    return from_next == from_end ? std::codecvt_base::ok : std::codecvt_base::error;
}

} // namespace kheper
