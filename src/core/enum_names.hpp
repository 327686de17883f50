// Enumerations whose enumerators are also the words of a file or a trace, so that no second list can fall out of step.
#pragma once

#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// At namespace scope. Boost takes at most 52 enumerators.
#define NAMED_ENUM(Name, ...) BOOST_DEFINE_FIXED_ENUM_CLASS(Name, std::uint8_t, __VA_ARGS__)

/// Inside a class.
#define NESTED_NAMED_ENUM(Name, ...)                                                                                   \
    enum class Name : std::uint8_t { __VA_ARGS__ };                                                                    \
    BOOST_DESCRIBE_NESTED_ENUM(Name, __VA_ARGS__)

namespace kheper {

template <class Enum>
concept NamedEnum = boost::describe::has_describe_enumerators<Enum>::value;

/// In the enumeration's order.
template <NamedEnum Enum>
inline constexpr std::array enum_names = []<template <class...> class List, class... Each>(List<Each...>) {
    return std::array{std::string_view(Each::name)...};
}(boost::describe::describe_enumerators<Enum>{});

template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
    return enum_names<Enum>[static_cast<std::size_t>(value)];
}

template <NamedEnum Enum>
const std::vector<std::string>& enum_strings() {
    static const std::vector<std::string> names(enum_names<Enum>.begin(), enum_names<Enum>.end());
    return names;
}

} // namespace kheper
