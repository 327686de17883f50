// Changes one value in the text of a TOML file, and no other byte: comments, order and line ends stay as they were.
// Everything here throws BadInput if the text is not TOML.
#pragma once

#include "defs/def_files.hpp"

#include <variant>

namespace kheper {

/// A key of a table, or a place in an array.
using PathStep = std::variant<std::string, std::size_t>;
using KeyPath = std::vector<PathStep>;

/// Null if there is none.
const toml::node* node_at(const toml::table& root, std::span<const PathStep> path);

/// `value` is TOML, on one line. Tables that lead to it are made; arrays must be there, and one past the end appends.
std::string with_value(std::string text, const KeyPath& path, std::string_view value);
std::string without_value(std::string text, const KeyPath& path);

/// As TOML on one line, with its keys in the order that they were written.
std::string inline_text(const toml::node& node);
std::string quoted_text(std::string_view text);

} // namespace kheper
