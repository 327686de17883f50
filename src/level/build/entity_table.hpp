// Every class of entity that is ours, declared once. Loading, `check` and the editor's definitions all read this.
#pragma once

#include "level/build/draft.hpp"

namespace kheper {

struct EntityKey {
    enum class Type : std::uint8_t {
        text,
        number,
        flag,
        colour,
        name,   ///< Its own.
        link,   ///< Another entity's name.
        choice, ///< One of `words`.
        def,    ///< A definition in the folder `values`.
        bits,   ///< `values` has each bit's number and meaning, with semicolons between.
    };

    std::string_view name;
    Type type = Type::text;
    std::string_view usual; ///< What holds if it is left out.
    std::string_view help;
    std::string_view values;
    std::span<const std::string_view> words{};
};

struct EntityClass {
    enum class Shape : std::uint8_t { brushes, point, body };

    std::string_view name;
    Shape shape = Shape::brushes;
    void (*add)(LevelDraft&, const EntityKeys&) = nullptr;
    std::string_view help;
    std::vector<EntityKey> keys;
    std::string_view aliases; ///< Other games' names for it.
};

std::span<const EntityClass> entity_classes();
/// Null if it is not one of them, by name or alias.
const EntityClass* entity_class_named(std::string_view name);

/// Of each `body_NAME` and each `prop_NAME`.
std::span<const EntityKey> body_keys();
std::span<const EntityKey> prop_keys();

} // namespace kheper
