// A definition's declared fields and their present values, as a tree that a panel can draw.
#pragma once

#include "defs/defs.hpp"

#include <variant>

namespace kheper {

struct DefName {
    std::string folder;
    std::string name;

    bool operator==(const DefName&) const = default;
};

struct FieldNode {
    enum class Kind : std::uint8_t {
        number,
        count,
        flag,
        text,
        words,
        vector,
        colour,
        points,
        curve,
        pick,
        group,
        list,  ///< Its children are groups, by their places.
        named, ///< Likewise, by their keys.
    };
    using Value = std::variant<double, bool, std::string, std::vector<std::string>, Vec3, std::vector<Vec2>>;

    /// The least that a new child can say and be valid.
    struct Blank {
        std::string label;
        std::string toml;
    };

    Kind kind = Kind::group;
    std::string key;
    std::string help;
    Range range;
    Value value;
    std::vector<std::string> choices;
    std::vector<FieldNode> children;
    std::vector<Blank> blanks;
    bool is_needed = false; ///< A file must give it, and as yet its value is only a guess.
};

/// The definition must be there.
FieldNode outline_of(const Defs& defs, const DefName& def);

/// Each folder of definitions, with the names in it.
std::map<std::string_view, std::span<const std::string>> names_in(const Defs& defs);

/// As a person would write it in TOML.
std::string toml_of(const FieldNode::Value& value);

} // namespace kheper
