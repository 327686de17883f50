#include "level/map/map_lexer.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kheper {
namespace {

/// Far past any real plane point or flag word, and small enough that no product of numbers overflows.
constexpr double largest_number = 1e12;

/// The last is the end-of-file mark of DOS editors.
bool is_blank(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == '\x1a';
}

template <class Ends>
std::string_view up_to(std::string_view text, const Ends& ends) {
    return {text.begin(), std::ranges::find_if(text, ends)};
}

/// Whether only blanks lie between here and the end of the line or of the entity.
bool nothing_more_on_line(std::string_view text) {
    const std::size_t next = text.find_first_not_of(" \t");
    return next == std::string_view::npos || text[next] == '\n' || text[next] == '\r' ||
           (text[next] == '}' && !up_to(text, [](char byte) { return byte == '\n'; }).contains('"'));
}

} // namespace

void MapLexer::skip_blanks() {
    while (!rest_.empty()) {
        const char byte = rest_.front();
        if (is_blank(byte)) {
            const bool ends_line = byte == '\n' || (byte == '\r' && !rest_.starts_with("\r\n"));
            line_ += ends_line && rest_.size() > 1 ? 1 : 0;
            rest_.remove_prefix(1);
        } else if (byte == ';' || rest_.starts_with("//")) {
            rest_.remove_prefix(up_to(rest_, [](char next) { return next == '\n' || next == '\r'; }).size());
        } else if (rest_.starts_with(byte_order_mark)) {
            rest_.remove_prefix(byte_order_mark.size());
        } else {
            return;
        }
    }
}

bool MapLexer::at_end() {
    skip_blanks();
    return rest_.empty();
}

bool MapLexer::at_number() {
    const char byte = peek();
    return (byte >= '0' && byte <= '9') || byte == '-';
}

char MapLexer::peek() {
    return at_end() ? '\0' : rest_.front();
}

bool MapLexer::accept(char mark) {
    const bool found = peek() == mark;
    rest_.remove_prefix(found ? 1 : 0);
    return found;
}

bool MapLexer::accept_word(std::string_view word) {
    const bool found = !at_end() && rest_.starts_with(word);
    rest_.remove_prefix(found ? word.size() : 0);
    return found;
}

void MapLexer::expect(char mark, std::string_view purpose) {
    if (!accept(mark)) {
        unexpected(fmt::format("'{}' {}", mark, purpose));
    }
}

double MapLexer::number() {
    const int line_before = line_;
    skip_blanks();
    const std::string_view digits = up_to(
        rest_, [](char byte) { return is_blank(byte) || byte == ')' || byte == ']' || byte == '/' || byte == '}'; });
    const std::optional<double> value = parse_number(digits);
    if (!value && line_ != line_before && !rest_.empty()) {
        fail_at(line_before, "the line ends where a number is expected");
    }
    if (!value) {
        unexpected("a number");
    }
    if (std::abs(*value) > largest_number) {
        fail(fmt::format("the number {} is too large", in_quotes(digits)));
    }
    rest_.remove_prefix(digits.size());
    return *value;
}

std::string_view MapLexer::word(std::string_view expected) {
    if (at_end()) {
        unexpected(expected);
    }
    const std::string_view word = up_to(rest_, is_blank);
    rest_.remove_prefix(word.size());
    return word;
}

std::string MapLexer::quoted() {
    expect('"', "to begin a text");
    const int first_line = line_;
    std::string text;
    while (!rest_.starts_with('"')) {
        // A value may run over several lines, but one that runs into the next key or brush has lost its quote.
        const std::size_t next = rest_.starts_with('\n') ? rest_.find_first_not_of(" \t", 1) : std::string_view::npos;
        const bool runs_on = next != std::string_view::npos && std::string_view("\"{}").contains(rest_[next]) &&
                             (rest_[next] != '"' || !nothing_more_on_line(rest_.substr(next + 1)));
        if (rest_.empty() || runs_on) {
            fail_at(first_line, "a closing quote is missing");
        }
        // At the end of a line, \" is a Windows path's last backslash and then the closing quote.
        if (rest_.starts_with("\\\"") && !nothing_more_on_line(rest_.substr(2))) {
            rest_.remove_prefix(1);
        }
        line_ += rest_.front() == '\n' ? 1 : 0;
        text += rest_.front();
        rest_.remove_prefix(1);
    }
    rest_.remove_prefix(1);
    return text;
}

void MapLexer::unexpected(std::string_view expected) {
    if (at_end()) {
        fail(fmt::format("expected {}, but the file ends", expected));
    }
    const std::string_view found = up_to(rest_, is_blank);
    if (found.contains('\0')) {
        fail("this is not plain text; a level is the editor's .map file, in ASCII or UTF-8");
    }
    if (const std::optional<std::string> fault = curly_quote_fault(found)) {
        fail(*fault);
    }
    fail(fmt::format("expected {}, but found {}", expected, in_quotes(found)));
}

void MapLexer::fail_at(int line, std::string cause) const {
    throw BadInput({path_, line, std::move(cause)});
}

} // namespace kheper
