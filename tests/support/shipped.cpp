#include "support/shipped.hpp"

namespace kheper {

Path source_folder() {
    return KHEPER_SOURCE_FOLDER;
}

std::shared_ptr<const Defs> shipped_defs() {
    static const auto defs = std::make_shared<const Defs>(or_throw(load_defs({source_folder() / "data"})));
    return defs;
}

} // namespace kheper
