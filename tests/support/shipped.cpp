#include "support/shipped.hpp"

#include "level/load.hpp"

namespace kheper {

Path source_folder() {
    return KHEPER_SOURCE_FOLDER;
}

Path build_folder() {
    return KHEPER_BUILD_FOLDER;
}

Level shipped_level(const std::string& name) {
    Level level = or_throw(load_level(source_folder() / "data/levels" / (name + ".map"), *shipped_defs()));
    level.meshes->keep_in({build_folder() / "cache/kheper", build_folder() / "baked"});
    return level;
}

std::shared_ptr<const Defs> shipped_defs() {
    static const auto defs = std::make_shared<const Defs>(or_throw(load_defs({source_folder() / "data"})));
    return defs;
}

std::shared_ptr<const Defs> frozen_defs() {
    static const auto defs = std::make_shared<const Defs>(or_throw(load_defs({source_folder() / "tests/frozen"})));
    return defs;
}

} // namespace kheper
