#include "level/build/entity_table.hpp"
#include "workbench/documents/outline.hpp"
#include "workbench/trenchbroom.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

/// The format has no way to write a quotation mark or a line break in a string.
std::string fgd_string(std::string_view text) {
    std::string plain(text);
    std::ranges::replace_if(plain, [](char letter) { return letter == '"' || letter == '\\' || letter == '\n'; }, '\'');
    return '"' + plain + '"';
}

std::string choices_text(std::span<const std::string_view> words) {
    std::string text = " =\n    [\n";
    for (const std::string_view word : words) {
        text += fmt::format("        {0} : {0}\n", fgd_string(word));
    }
    return text + "    ]";
}

std::string bits_text(std::string_view values) {
    std::string text;
    for (const std::string_view bit : split(values, ";")) {
        const std::size_t gap = bit.find(' ');
        text += fmt::format("        {} : {} : 0\n", bit.substr(0, gap), fgd_string(bit.substr(gap + 1)));
    }
    return text;
}

std::string key_line(const EntityKey& key, const Defs& defs) {
    constexpr std::array types{"string",  "float",   "choices", "color1", "target_source", "target_destination",
                               "choices", "choices", "flags"};
    const std::string head = fmt::format("    {}({})", key.name, types[static_cast<std::size_t>(key.type)]);
    if (key.type == EntityKey::Type::bits) {
        return fmt::format("{} =\n    [\n{}    ]\n", head, bits_text(key.values));
    }
    std::string line =
        fmt::format("{} : {}{}", head, fgd_string(key.help), key.usual.empty() ? "" : " : " + fgd_string(key.usual));
    if (key.type == EntityKey::Type::flag) {
        line += " =\n    [\n        0 : \"No\"\n        1 : \"Yes\"\n    ]";
    } else if (key.type == EntityKey::Type::choice) {
        line += choices_text(key.words);
    } else if (key.type == EntityKey::Type::def) {
        const std::span<const std::string> names = names_in(defs).at(key.values);
        line += choices_text(std::vector<std::string_view>(names.begin(), names.end()));
    }
    return line + "\n";
}

/// `header` has its kind, colour and any size.
std::string class_text(std::string_view header, std::string_view name, std::string_view help,
                       std::span<const EntityKey> keys, const Defs& defs) {
    std::string text = fmt::format("\n{} = {} : {}\n[\n", header, name, fgd_string(help));
    for (const EntityKey& key : keys) {
        text += key_line(key, defs);
    }
    return text + "]\n";
}

std::string point_header(std::string_view colour, double width, double bottom, double top) {
    return fmt::format("@PointClass color({0}) size({1:g} {1:g} {2:g}, {3:g} {3:g} {4:g})", colour, -width / 2, bottom,
                       width / 2, top);
}

} // namespace

std::string fgd_text(const Defs& defs) {
    std::string text = "// Written by `kheper trenchbroom`. Run that again after adding a body or a prop.\n";
    const auto body_header = [&](std::string_view colour, const BodyDef& body) {
        return point_header(colour, body.moves.size.width, -origin_height, body.moves.size.height - origin_height);
    };
    for (const EntityClass& each : entity_classes()) {
        const std::array headers{std::string("@SolidClass color(255 194 71)"), point_header("255 194 71", 16, -8, 8),
                                 body_header("47 245 216", defs[defs.rules.spirit])};
        text += class_text(headers[static_cast<std::size_t>(each.shape)], each.name, each.help, each.keys, defs);
    }
    for (const BodyDef& body : defs.table<BodyDef>().defs) {
        text += class_text(body_header("255 46 99", body), "body_" + body.name,
                           fmt::format("{}, with {:g} health", body.title, body.health), body_keys(), defs);
    }
    for (const PropDef& prop : defs.table<PropDef>().defs) {
        text += class_text(point_header("217 179 130", prop.width, -prop.height / 2, prop.height / 2),
                           "prop_" + prop.name, "A prop", prop_keys(), defs);
    }
    return text;
}

} // namespace kheper
