#include "workbench/documents/toml_splice.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

#include <ranges>
#include <sstream>

namespace kheper {
namespace {

std::string key_text(std::string_view key) {
    const auto is_bare = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
    };
    return !key.empty() && std::ranges::all_of(key, is_bare) ? std::string(key) : quoted_text(key);
}

std::string dotted(std::span<const PathStep> path) {
    std::vector<std::string> keys;
    for (const PathStep& step : path) {
        if (const auto* key = std::get_if<std::string>(&step)) {
            keys.push_back(key_text(*key));
        }
    }
    return fmt::format("{}", fmt::join(keys, "."));
}

/// Each as `key = value`.
std::vector<std::string> entries_of(const toml::table& table) {
    std::map<toml::source_position, std::string> by_place;
    for (const auto& [key, value] : table) {
        by_place[key.source().begin] = fmt::format("{} = {}", key_text(key.str()), inline_text(value));
    }
    const auto entries = by_place | std::views::values;
    return {entries.begin(), entries.end()};
}

/// A table or an array that is written as lines of its own, by headers or dotted keys.
bool is_spread(const toml::node& node) {
    const toml::array* array = node.as_array();
    const toml::table* table = array != nullptr && !array->empty() ? array->front().as_table() : node.as_table();
    return table != nullptr && !table->is_inline();
}

template <class LoadedLevel>
void for_each_child(const toml::node& node, const LoadedLevel& visit) {
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, child] : *table) {
            visit(child);
        }
    } else if (const toml::array* array = node.as_array()) {
        std::ranges::for_each(*array, visit);
    }
}

class Splicer {
public:
    explicit Splicer(std::string text) : text_(std::move(text)), root_(parse_toml(text_, "")) {
        newline_ = text_.contains("\r\n") ? "\r\n" : "\n";
        line_starts_ = {0, text_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0};
        for (std::size_t at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1)) {
            line_starts_.push_back(at + 1);
        }
    }

    std::string set(std::span<const PathStep> path, std::string_view value) && {
        if (const toml::node* old = node_at(root_, path)) {
            const std::size_t begin = offset(old->source().begin);
            return text_.replace(begin, offset(old->source().end) - begin, value);
        }
        if (std::holds_alternative<std::size_t>(path.back())) {
            const auto array = path.first(path.size() - 1);
            append(*node_at(root_, array)->as_array(), array, value);
            return text_;
        }
        const std::size_t depth = owner_depth(path);
        const toml::node& owner = *node_at(root_, path.first(depth));
        const std::string entry = fmt::format("{} = {}", dotted(path.subspan(depth)), value);
        is_spread(owner) ? add_line(last_own_line(owner, depth == 0), entry) : add_inside(owner, entry, " ");
        return text_;
    }

    std::string remove(std::span<const PathStep> path) && {
        const toml::node* node = node_at(root_, path);
        if (node == nullptr) {
            return text_;
        }
        if (is_spread(*node) && (is_headed(*node) || node->is_array())) {
            erase_lines(node->source().begin.line, last_line(*node));
        } else if (std::holds_alternative<std::size_t>(path.back())) {
            erase_item(offset(node->source().begin), offset(node->source().end));
        } else if (is_spread(*node_at(root_, path.first(owner_depth(path))))) {
            erase_entry(line_start(node->source().begin.line), offset(node->source().end));
        } else {
            const std::size_t after = text_.find_last_of("{,", offset(node->source().begin) - 1) + 1;
            erase_item(text_.find_first_not_of(' ', after), offset(node->source().end));
        }
        return text_;
    }

private:
    [[nodiscard]] std::size_t line_start(std::size_t line) const {
        return line < line_starts_.size() ? line_starts_[line] : text_.size();
    }

    /// Columns count code points.
    [[nodiscard]] std::size_t offset(const toml::source_position& position) const {
        std::size_t at = line_start(position.line);
        for (std::size_t column = 1; column < position.column && at < text_.size(); ++column) {
            for (++at; at < text_.size() && (static_cast<unsigned char>(text_[at]) & 0xC0U) == 0x80U;) {
                ++at;
            }
        }
        return at;
    }

    [[nodiscard]] bool starts_with_header(const toml::node& node) const {
        return is_spread(node) && text_[offset(node.source().begin)] == '[';
    }

    /// Whether a header names this very table, and not only one within it.
    [[nodiscard]] bool is_headed(const toml::node& node) const {
        bool is_implied = false;
        for_each_child(node, [&](const toml::node& child) {
            is_implied = is_implied || child.source().begin == node.source().begin;
        });
        return node.is_table() && starts_with_header(node) && !is_implied;
    }

    /// How much of `path` leads to the table, in braces or under a header, that its last key is written in.
    [[nodiscard]] std::size_t owner_depth(std::span<const PathStep> path) const {
        for (std::size_t depth = path.size() - 1; depth > 0; --depth) {
            const toml::node* node = node_at(root_, path.first(depth));
            if (node != nullptr && (!is_spread(*node) || is_headed(*node))) {
                return depth;
            }
        }
        return 0;
    }

    [[nodiscard]] static std::size_t last_line(const toml::node& node) {
        std::size_t last = is_spread(node) ? node.source().begin.line : node.source().end.line;
        for_each_child(node, [&](const toml::node& child) { last = std::max(last, last_line(child)); });
        return last;
    }

    /// Of those before the next header. A root with none of its own starts after its opening comment.
    [[nodiscard]] std::size_t last_own_line(const toml::node& table, bool is_root) const {
        std::size_t last = is_root ? 0 : table.source().begin.line;
        while (is_root && line_start(last + 1) < text_.size() && text_[line_start(last + 1)] == '#') {
            ++last;
        }
        for_each_child(table, [&](const toml::node& child) {
            if (!starts_with_header(child)) {
                last = std::max(last, is_spread(child) ? last_own_line(child, false) : last_line(child));
            }
        });
        return last;
    }

    void add_line(std::size_t after, std::string_view line) {
        const std::size_t at = line_start(after + 1);
        const bool lacks_newline = at > line_start(1) && text_[at - 1] != '\n';
        text_.insert(at, fmt::format("{}{}{}", lacks_newline ? newline_ : "", line, newline_));
    }

    /// After the last thing between its braces or brackets.
    void add_inside(const toml::node& node, std::string_view entry, std::string_view padding) {
        std::size_t end = 0;
        std::size_t line = 0;
        const auto reach = [&](const auto& self, const toml::node& child) -> void {
            if (is_spread(child)) {
                for_each_child(child, [&](const toml::node& inner) { self(self, inner); });
            } else if (offset(child.source().end) > end) {
                end = offset(child.source().end);
                line = child.source().begin.line;
            }
        };
        for_each_child(node, [&](const toml::node& child) { reach(reach, child); });
        if (end == 0) {
            text_.insert(offset(node.source().begin) + 1, fmt::format("{0}{1}{0}", padding, entry));
        } else if (node.is_array() && line != node.source().begin.line) {
            const std::size_t indent = text_.find_first_not_of(" \t", line_start(line)) - line_start(line);
            text_.insert(end, fmt::format(",{}{}{}", newline_, text_.substr(line_start(line), indent), entry));
        } else {
            text_.insert(end, fmt::format(", {}", entry));
        }
    }

    void append(const toml::array& array, std::span<const PathStep> path, std::string_view value) {
        if (!is_spread(array)) {
            add_inside(array, value, "");
            return;
        }
        const toml::table item = parse_toml(fmt::format("item = {}", value), "");
        add_line(last_line(array), fmt::format("{0}[[{1}]]{0}{2}", newline_, dotted(path),
                                               fmt::join(entries_of(*item["item"].as_table()), newline_)));
    }

    void erase_lines(std::size_t first, std::size_t last) {
        const bool follows_gap = first > 1 && line_start(first) - line_start(first - 1) == newline_.size();
        const std::size_t begin = line_start(follows_gap ? first - 1 : first);
        text_.erase(begin, line_start(last + 1) - begin);
    }

    /// With its line, unless a comment is left on that.
    void erase_entry(std::size_t begin, std::size_t end) {
        end = std::min(text_.find_first_not_of(" \t", end), text_.size());
        const std::size_t line_begin = std::max(text_.find_last_not_of(" \t", begin - 1) + 1, line_start(1));
        if (text_.compare(end, newline_.size(), newline_) == 0 &&
            (begin == line_start(1) || text_[line_begin - 1] == '\n')) {
            begin = std::min(begin, line_begin);
            end += newline_.size();
        }
        text_.erase(begin, end - begin);
    }

    /// With one of the commas beside it.
    void erase_item(std::size_t begin, std::size_t end) {
        const std::size_t next = text_.find_first_not_of(" \t", end);
        const std::size_t before = text_.find_last_not_of(" \t", begin - 1);
        if (text_[next] == ',') {
            erase_entry(begin, next + 1);
        } else if (text_[before] == ',') {
            text_.erase(before, end - before);
        } else {
            erase_entry(begin, end);
        }
    }

    std::string text_;
    toml::table root_;
    std::string_view newline_;
    std::vector<std::size_t> line_starts_; ///< From line 1.
};

} // namespace

const toml::node* node_at(const toml::table& root, std::span<const PathStep> path) {
    toml::node_view<const toml::node> view(&root);
    for (const PathStep& step : path) {
        view = std::visit([&](const auto& key) { return view[key]; }, step);
    }
    return view.node();
}

std::string with_value(std::string text, const KeyPath& path, std::string_view value) {
    return Splicer(std::move(text)).set(path, value);
}

std::string without_value(std::string text, const KeyPath& path) {
    return Splicer(std::move(text)).remove(path);
}

std::string inline_text(const toml::node& node) {
    if (const toml::table* table = node.as_table()) {
        return table->empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(entries_of(*table), ", "));
    }
    if (node.is_array()) {
        std::vector<std::string> items;
        for_each_child(node, [&](const toml::node& item) { items.push_back(inline_text(item)); });
        return fmt::format("[{}]", fmt::join(items, ", "));
    }
    if (node.is_number()) {
        return fmt::format("{}", node.value_or(0.0));
    }
    std::ostringstream text;
    text << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
    return text.str();
}

std::string quoted_text(std::string_view text) {
    return inline_text(toml::value<std::string>(text));
}

} // namespace kheper
