#pragma once

#include "core/enum_names.hpp"
#include "core/vec.hpp"

#include <boost/pfr/core.hpp>

#include <bit>
#include <cstdint>
#include <ranges>
#include <string_view>
#include <type_traits>
#include <variant>

namespace kheper {

std::uint64_t hash_text(std::string_view text);

/// Hashes plain data member by member, so padding, byte order and the width of `int` never show.
/// A type with an `identity()` is hashed by that alone.
class Hasher {
public:
    template <class T>
    void add(const T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            add_word(std::bit_cast<std::uint64_t>(double{value} + 0.0)); // Adding zero turns -0 into 0.
        } else if constexpr (NamedEnum<T>) {
            add_word(hash_text(name_of(value))); // So that a new enumerator may go anywhere.
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            add_word(static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_same_v<T, Vec3>) {
            add_all(value.x, value.y, value.z);
        } else if constexpr (std::is_same_v<T, Vec2>) {
            add_all(value.x, value.y);
        } else if constexpr (requires { value.has_value(); }) {
            add(value.has_value());
            if (value) {
                add(*value);
            }
        } else if constexpr (requires { value.valueless_by_exception(); }) {
            add(value.index());
            std::visit([this](const auto& alternative) { this->add(alternative); }, value);
        } else if constexpr (requires { value.first, value.second; }) {
            add_all(value.first, value.second);
        } else if constexpr (requires { value.identity(); }) {
            add(value.identity());
        } else if constexpr (std::ranges::sized_range<T>) {
            add(std::ranges::size(value));
            for (const auto& item : value) {
                add(item);
            }
        } else {
            boost::pfr::for_each_field(value, [this](const auto& member) { this->add(member); });
        }
    }

    template <class... Values>
    void add_all(const Values&... values) {
        (add(values), ...);
    }

    [[nodiscard]] std::uint64_t digest() const { return digest_; }

private:
    void add_word(std::uint64_t word);

    std::uint64_t digest_ = 0;
};

template <class... Values>
std::uint64_t hash_of_all(const Values&... values) {
    Hasher hasher;
    hasher.add_all(values...);
    return hasher.digest();
}

} // namespace kheper
