// Lists the members of a plain struct, so that nobody writes that list by hand and forgets one.
#pragma once

#include <cstddef>

namespace kheper {
namespace detail {

struct AnyMember {
    template <class T>
    operator T() const; // NOLINT(google-explicit-constructor): standing in for any type is its purpose
};

template <class Struct, class... Members>
consteval std::size_t member_count() {
    if constexpr (requires { Struct{Members{}..., AnyMember{}}; }) {
        return member_count<Struct, Members..., AnyMember>();
    } else {
        return sizeof...(Members);
    }
}

} // namespace detail

#define KHEPER_MEMBERS(count, ...)                                                                                     \
    if constexpr (members == (count)) {                                                                                \
        const auto& [__VA_ARGS__] = value;                                                                             \
        visit(__VA_ARGS__);                                                                                            \
    }

/// Calls `visit` once, with every member of `value` in order.
template <class Struct, class Visit>
void with_members(const Struct& value, const Visit& visit) { // NOLINT(readability-function-cognitive-complexity)
    constexpr std::size_t members = detail::member_count<Struct>();
    static_assert(members >= 1 && members <= 20, "gather some of these members into a struct of their own");
    KHEPER_MEMBERS(1, a)
    KHEPER_MEMBERS(2, a, b)
    KHEPER_MEMBERS(3, a, b, c)
    KHEPER_MEMBERS(4, a, b, c, d)
    KHEPER_MEMBERS(5, a, b, c, d, e)
    KHEPER_MEMBERS(6, a, b, c, d, e, f)
    KHEPER_MEMBERS(7, a, b, c, d, e, f, g)
    KHEPER_MEMBERS(8, a, b, c, d, e, f, g, h)
    KHEPER_MEMBERS(9, a, b, c, d, e, f, g, h, i)
    KHEPER_MEMBERS(10, a, b, c, d, e, f, g, h, i, j)
    KHEPER_MEMBERS(11, a, b, c, d, e, f, g, h, i, j, k)
    KHEPER_MEMBERS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    KHEPER_MEMBERS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    KHEPER_MEMBERS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    KHEPER_MEMBERS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    KHEPER_MEMBERS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
    KHEPER_MEMBERS(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
    KHEPER_MEMBERS(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
    KHEPER_MEMBERS(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
    KHEPER_MEMBERS(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
}

#undef KHEPER_MEMBERS

} // namespace kheper
