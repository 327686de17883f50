// Each definition declares its fields once, in a `declare` function that calls these methods. Reading TOML, writing
// the reference page and taking the rules' fingerprint are three implementations of them.
//
// A key that a file leaves out keeps the member's initial value. Where that is out of range, the key is required.
#pragma once

#include "core/curve.hpp"
#include "core/enum_names.hpp"
#include "core/ticks.hpp"
#include "defs/def_id.hpp"
#include "defs/effect.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kheper {

struct Range {
    double least = 0;
    double most = 0;
    std::string_view unit;
};

namespace ranges {
inline constexpr Range share{0, 1, ""};
inline constexpr Range distance{0, 16384, "units"};
inline constexpr Range speed{0, 10000, "units/s"};
inline constexpr Range acceleration{0, 100000, "units/s²"};
inline constexpr Range damage{0, 100000, "health"};
inline constexpr Range impulse{-1e7, 1e7, "kg × units/s"};
inline constexpr Range seconds{0, 3600, "s"};
} // namespace ranges

/// An initial value that is outside every range, for a number that a file must give.
inline constexpr double no_default = -infinity;

enum class Need : bool { optional, required };

/// Red, green and blue from 0 to 1, as sRGB.
using Colour = Vec3;

/// The fields that hold one plain value, which are all that the player's settings need.
class ScalarFields {
public:
    using Key = std::string_view;
    using Help = std::string_view;
    using Names = std::span<const std::string>;

    virtual ~ScalarFields() = default;

    virtual void number(Key key, double& value, Range range, Help help) = 0;
    virtual void count(Key key, int& value, Range range, Help help) = 0;
    virtual void flag(Key key, bool& value, Help help) = 0;
    /// One of `names`, kept as its index.
    virtual void pick(Key key, int& index, Names names, Need need, Help help) = 0;

    /// An enumerator, by its name.
    template <NamedEnum Enum>
    void choice(Key key, Enum& value, Help help, Need need = Need::optional) {
        int index = static_cast<int>(value);
        pick_word(key, index, enum_strings<Enum>(), need, help);
        value = static_cast<Enum>(index);
    }

protected:
    /// As `pick`, of names that are the game's and not a designer's.
    virtual void pick_word(Key key, int& index, Names names, Need need, Help help) {
        pick(key, index, names, need, help);
    }
};

class Fields : public ScalarFields {
public:
    /// Seconds in the file, ticks in the game.
    virtual void duration(Key key, Ticks& value, Help help) = 0;
    /// The name that the player reads. It alone is not inherited: a new body is not called what its base is.
    virtual void title(std::string& value) = 0;
    virtual void text(Key key, std::string& value, Help help) = 0;
    virtual void words(Key key, std::vector<std::string>& value, Help help) = 0;
    virtual void vector(Key key, Vec3& value, Range range, Help help) = 0;
    virtual void colour(Key key, Colour& value, Help help) = 0;
    virtual void points(Key key, std::vector<Vec2>& value, Range range, Help help) = 0;
    /// A list of tables, each with a `kind` and then that kind's own fields.
    virtual void effects(Key key, EffectList& value, Help help) = 0;
    /// A table of fields under one heading, declared by `inner`.
    virtual void group(Key key, Help help, const std::function<void()>& inner) = 0;
    /// A rule that ties fields together. The file is refused at `key` unless it `holds`.
    virtual void require(bool holds, Key key, std::string_view cause) = 0;

    /// Fields that no tick reads, so that changing them leaves every run good.
    virtual void outside_play(const std::function<void()>& inner) { inner(); }

    /// A group with an `enabled` flag. While that is off, the rest of the group does nothing in play.
    virtual void feature(Key key, bool& enabled, Help help, const std::function<void()>& inner);

    virtual void curve(Key key, Curve& value, Range range, Help help);

    /// The name of another definition. An optional one may be "none".
    template <class Def>
    void link(Key key, DefId<Def>& value, Need need, Help help) {
        link_to(key, Def::folder, value, need, help);
    }

    /// An array of tables, each declared by `each`.
    template <class Item, class Declare>
    void list(Key key, std::vector<Item>& items, Help help, const Declare& each) {
        const auto resize = [&](std::size_t size) { items.resize(size); };
        tables(key, help, items.size(), resize, [&](std::size_t i) { each(items[i]); });
    }

    /// Tables under keys of the designer's choosing, which `names` gets in alphabetical order before any is read.
    template <class Item, class Declare>
    void named(Key key, std::vector<std::string>& names, std::vector<Item>& items, Help help, const Declare& each) {
        named_tables(key, names, help, [&](std::size_t i) {
            items.resize(names.size());
            each(items[i]);
        });
    }

protected:
    using WithIndex = std::function<void(std::size_t)>;

    virtual void link_to(Key key, std::string_view folder, DefKey& value, Need need, Help help) = 0;
    virtual void tables(Key key, Help help, std::size_t size, const WithIndex& resize, const WithIndex& each) = 0;
    virtual void named_tables(Key key, std::vector<std::string>& names, Help help, const WithIndex& each) = 0;
};

} // namespace kheper
