#pragma once

#include "defs/defs.hpp"

#include <map>

namespace kheper {

/// How a material lies on a face, which for a picture depends on its file.
struct Facade {
    Vec2 repeat{};          ///< Its width and height, in units.
    bool is_clear = false;  ///< Light goes through it.
    bool has_holes = false; ///< Its picture is not opaque.

    explicit Facade(const MaterialDef& material);
};

/// Reads each material's file once. `defs` must outlive it.
class Facades {
public:
    explicit Facades(const Defs& defs) : defs_(defs) {}

    const Facade& operator[](DefId<MaterialDef> id) const {
        return known_.try_emplace(id.index, defs_[id]).first->second;
    }

private:
    const Defs& defs_;
    mutable std::map<int, Facade> known_;
};

} // namespace kheper
