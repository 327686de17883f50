#include "defs/toml_syntax.hpp"

#include "core/text.hpp"

#include <fmt/core.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cctype>

namespace kheper {
namespace {

/// Of the quoted text or the comment that `text` begins with; zero if it begins with neither.
std::size_t length_of_prose(std::string_view text) {
    const char quote = text.front();
    if (quote != '"' && quote != '\'') {
        return quote == '#' ? std::min(text.find('\n'), text.size()) : 0;
    }
    const std::string_view fence = text.substr(0, text.starts_with(std::string(3, quote)) ? 3 : 1);
    std::size_t at = fence.size();
    while (at < text.size() && !text.substr(at).starts_with(fence) && (fence.size() > 1 || text[at] != '\n')) {
        at += quote == '"' && text[at] == '\\' ? 2 : 1;
    }
    // Long text may end in quotes of its own.
    return std::min(fence.size() > 1 ? text.find_first_not_of(quote, at) : at + 1, text.size());
}

/// The parser limits how deep brackets go, but would run out of stack on a key of very many parts.
void refuse_deep_keys(std::string_view text, const Path& path) {
    constexpr int most_parts = 16;
    int parts = 1;
    for (std::size_t at = 0; at < text.size(); at += std::max<std::size_t>(length_of_prose(text.substr(at)), 1)) {
        parts = std::string_view("=,\n").contains(text[at]) ? 1 : parts + (text[at] == '.' ? 1 : 0);
        if (parts > most_parts) {
            throw BadInput({path.string(), 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n')),
                            fmt::format("a key has more than {} parts", most_parts)});
        }
    }
}

std::string_view line_of(std::string_view text, int number) {
    while (--number > 0 && text.contains('\n')) {
        text.remove_prefix(text.find('\n') + 1);
    }
    return text.substr(0, text.find_first_of("\r\n"));
}

/// What is wrong with the value that `text` begins with, if it is a slip that people often make.
std::optional<std::string> slip_in_value(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    const std::string_view figures = text.substr(0, text.find_first_not_of("+-0123456789,"));
    if (const auto parts = split(figures, ","); parts.size() == 2) {
        return parts[1].size() == 3 && parts[0] != "0"
                   ? fmt::format("a number has a comma: write {0}{1} if it marks thousands, or else {0}.{1}", parts[0],
                                 parts[1])
                   : fmt::format("a number has a decimal comma: write {}.{}", parts[0], parts[1]);
    }
    if (text.starts_with('.') || text.starts_with("-.")) {
        return "a number needs a figure before its point, as in 0.5";
    }
    if (text.starts_with('#') && text.size() >= 7 && std::isxdigit(static_cast<unsigned char>(text[1])) != 0) {
        return fmt::format("a colour needs a quote at each end: write \"{}\"", text.substr(0, 7));
    }
    const std::string_view word = text.substr(0, text.find_first_of(" \t,}]#"));
    const std::string lower = lower_case(word);
    if (lower == "true" || lower == "false") {
        return word == lower ? std::nullopt : std::optional(fmt::format("write {} in small letters", lower));
    }
    if (!word.empty() && std::isalpha(static_cast<unsigned char>(word.front())) != 0) {
        return fmt::format("text needs a quote at each end: write \"{}\"", word.substr(0, word.find_first_of("\"'")));
    }
    return std::nullopt;
}

std::optional<std::string> slip_in_line(std::string_view line) {
    if (std::optional<std::string> fault = curly_quote_fault(line.substr(0, line.find('#')))) {
        return fault;
    }
    if (!utf8::is_valid(line.begin(), line.end())) {
        return "this line is not UTF-8, as all of the file must be. Save it again as UTF-8";
    }
    const std::size_t mark = line.find_first_of("=:/;\"'#");
    if (mark != std::string_view::npos && std::string_view(":/;").contains(line[mark])) {
        return line[mark] == ':' ? "a key is followed by =, and not by a colon" : "a comment begins with #";
    }
    while (!line.empty()) {
        const std::string_view piece = line.substr(0, std::max<std::size_t>(length_of_prose(line), 1));
        if ((piece.front() == '"' || piece.front() == '\'') && (piece.size() == 1 || piece.back() != piece.front())) {
            return fmt::format("a quote is missing: the text that begins {} never ends", in_quotes(piece.substr(1)));
        }
        if (line.starts_with("\u00a0")) {
            return "there is a no-break space, as text copied from a page may have: type an ordinary one";
        }
        line.remove_prefix(piece.size());
        if (std::optional<std::string> slip = piece == "=" ? slip_in_value(line) : std::nullopt) {
            return slip;
        }
    }
    return std::nullopt;
}

} // namespace

toml::table parse_toml(std::string_view text, const Path& path) {
    if (const std::optional<std::string> fault = encoding_fault(text)) {
        throw BadInput({path.string(), 0, *fault});
    }
    refuse_deep_keys(text, path);
    try {
        return toml::parse(text, path.string());
    } catch (const toml::parse_error& error) {
        const auto line = static_cast<int>(error.source().begin.line);
        throw BadInput(
            {path.string(), line, slip_in_line(line_of(text, line)).value_or(std::string(error.description()))});
    }
}

toml::table read_toml(const Path& path) {
    return parse_toml(or_throw(read_file(path, 1)), path);
}

} // namespace kheper
