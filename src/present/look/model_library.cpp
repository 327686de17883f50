#include "present/look/model_library.hpp"

#include "core/hash.hpp"
#include "sim/world.hpp"

#include <algorithm>
#include <tuple>

namespace kheper {
namespace {

std::uint64_t identity_of(const ModelDef& def, const Model& model) {
    Hasher hasher;
    hasher.add_all(hash_text(def.file.string()), def.scale, def.turn, def.cues, def.clips, def.bone_names, def.bones);
    for (const Path& file : model.files) {
        hasher.add(stamp_of(file));
    }
    return hasher.digest();
}

} // namespace

std::vector<DefId<ModelDef>> models_in(const Level& level, const Defs& defs, DefId<BodyDef> first_body) {
    std::vector<DefId<BodyDef>> bodies = bodies_in_waves(level, defs);
    bodies.insert(bodies.end(), {first_body, defs.rules.spirit});
    std::ranges::transform(level.spawns, std::back_inserter(bodies), &BodySpawn::body);
    std::vector<DefId<ModelDef>> models;
    const auto need = [&](DefId<ModelDef> model) {
        if (model && std::ranges::count(models, model) == 0) {
            models.push_back(model);
        }
    };
    const auto need_weapon = [&](auto weapon) {
        if (weapon) {
            need(defs[weapon].look.model);
            need(defs[weapon].look.shot);
        }
    };
    for (const DefId<BodyDef> id : bodies) {
        const BodyDef& body = defs[id];
        need(body.model);
        need(body.hands);
        std::apply([&](auto... each) { (need_weapon(each), ...); },
                   std::tuple(body.gun, body.gun2, body.melee, body.ability, body.ability2));
    }
    for (const PropSpawn& prop : level.props) {
        need(defs[prop.prop].model);
    }
    need(defs.rules.rubble);
    return models;
}

std::shared_ptr<const Model> ModelLibrary::get(const ModelDef& def) const {
    std::unique_lock lock(sharing_);
    Kept kept = kept_[def.name];
    lock.unlock();
    if (!kept.model || kept.identity != identity_of(def, *kept.model)) {
        kept.model = std::make_shared<const Model>(build_model(def));
        kept.identity = identity_of(def, *kept.model);
        lock.lock();
        kept_[def.name] = kept;
    }
    return kept.model;
}

Stage ModelLibrary::stage_for(const std::vector<DefId<ModelDef>>& models, const Defs& defs, double weight) const {
    return Stage::of_jobs(weight, models.size(), [this, models, &defs](int index) {
        std::ignore = catching([&] { return get(defs[models[index]]); });
    });
}

} // namespace kheper
