#pragma once

#include "core/hash.hpp"
#include "defs/defs.hpp"

namespace kheper {

/// Names a definition, and its kind.
struct DefRef {
    std::string_view folder;
    DefKey key;

    template <class Def>
    DefRef(DefId<Def> id) : folder(Def::folder), key(id) {} // NOLINT(google-explicit-constructor): any id is one
};

/// Of all that can act in play of those definitions, and of each that they name. Left out are fields that no tick
/// reads, features that are off, and fields at their initial values, so that adding a field to the game changes
/// nothing.
std::uint64_t hash_of_defs(const Defs& defs, std::span<const DefRef> roots);

} // namespace kheper
