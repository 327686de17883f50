#pragma once

#include <string>
#include <string_view>

namespace kheper {

/// Reads the tokens of a .map file on the parser's demand, since only the parser knows whether `{` opens a block or a
/// texture's name. Every method skips white space and comments first, and throws BadInput where the text disagrees.
class MapLexer {
public:
    MapLexer(std::string_view text, std::string path) : rest_(text), path_(std::move(path)) {}

    bool at_end();
    bool at_number();
    /// The next byte, or 0 at the end.
    char peek();
    bool accept(char mark);
    bool accept_word(std::string_view word);
    void expect(char mark, std::string_view purpose);
    double number();
    /// Everything up to white space.
    std::string_view word(std::string_view expected);
    std::string quoted();

    [[nodiscard]] int line() const { return line_; }

    [[noreturn]] void unexpected(std::string_view expected);
    [[noreturn]] void fail(std::string cause) const { fail_at(line_, std::move(cause)); }
    [[noreturn]] void fail_at(int line, std::string cause) const;

private:
    void skip_blanks();

    std::string_view rest_;
    std::string path_;
    int line_ = 1;
};

} // namespace kheper
