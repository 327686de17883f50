#include "level/map/layers.hpp"

#include <map>

namespace kheper {
namespace {

constexpr int deepest_nesting = 256;

bool is_marked(const MapEntity& entity) {
    return entity.value("_tb_layer_omit_from_export") == "1";
}

bool is_world(const MapEntity& entity) {
    return entity.value("classname") == "worldspawn";
}

using Containers = std::map<std::string_view, const MapEntity*>;

/// The layer at the top of `entity`'s groups, or null for the default layer.
const MapEntity* layer_of(const MapEntity* entity, const Containers& containers) {
    for (int depth = 0; depth < deepest_nesting && entity->value("_tb_type") != "_tb_layer"; ++depth) {
        const std::string_view group = entity->value("_tb_group");
        const auto parent = containers.find(group.empty() ? entity->value("_tb_layer") : group);
        if (parent == containers.end()) {
            return nullptr;
        }
        entity = parent->second;
    }
    return entity;
}

} // namespace

std::size_t drop_omitted_layers(MapFile& map) {
    Containers containers;
    bool default_omitted = false;
    for (const MapEntity& entity : map.entities) {
        if (!entity.value("_tb_id").empty()) {
            containers[entity.value("_tb_id")] = &entity;
        }
        default_omitted = default_omitted || (is_world(entity) && is_marked(entity));
    }
    std::vector<MapEntity*> omitted;
    for (MapEntity& entity : map.entities) {
        const MapEntity* layer = layer_of(&entity, containers);
        if (layer != nullptr ? is_marked(*layer) : default_omitted) {
            omitted.push_back(&entity);
        }
    }
    std::size_t brushes = 0;
    for (MapEntity* entity : omitted) {
        brushes += entity->brushes.size();
        entity->brushes.clear();
        entity->patches.clear();
        if (!is_world(*entity)) {
            entity->keys.clear();
        }
    }
    std::erase_if(map.entities, [](const MapEntity& entity) { return entity.keys.empty() && entity.brushes.empty(); });
    return brushes;
}

} // namespace kheper
