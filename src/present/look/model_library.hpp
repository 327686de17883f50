#pragma once

#include "core/task.hpp"
#include "defs/defs.hpp"
#include "level/level.hpp"
#include "model/model.hpp"

#include <map>
#include <memory>
#include <mutex>

namespace kheper {

/// The models of all that a level is known to hold. Any other, such as that of a summoned body, is read when it
/// appears.
std::vector<DefId<ModelDef>> models_in(const Level& level, const Defs& defs, DefId<BodyDef> first_body);

/// Builds models, and keeps each until its definition or one of its files changes. For any thread.
class ModelLibrary {
public:
    /// Throws BadInput.
    [[nodiscard]] std::shared_ptr<const Model> get(const ModelDef& def) const;
    /// After it, those that are sound are quick to get. The library and `defs` must outlive it.
    [[nodiscard]] Stage stage_for(const std::vector<DefId<ModelDef>>& models, const Defs& defs, double weight) const;

private:
    struct Kept {
        std::uint64_t identity = 0;
        std::shared_ptr<const Model> model;
    };

    mutable std::mutex sharing_;
    mutable std::map<std::string, Kept> kept_;
};

} // namespace kheper
