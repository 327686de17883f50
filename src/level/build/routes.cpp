#include "level/build/routes.hpp"

#include "core/suggestions.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

/// In the map's order, except that one with a `target` is followed by that.
std::vector<const MapEntity*> route_entities(LevelDraft& draft) {
    constexpr std::size_t most_steps = 1024;
    std::vector<const MapEntity*> written;
    std::map<const MapEntity*, const MapEntity*> next;
    std::set<const MapEntity*> led_to;
    for (const MapEntity& entity : draft.map.entities) {
        const EntityKeys keys(entity, draft.map.path);
        if (keys.text("classname") != "info_route") {
            continue;
        }
        if (written.size() == most_steps) {
            throw BadInput(keys.fault("classname", fmt::format("more than {} info_route entities", most_steps)));
        }
        written.push_back(&entity);
        const std::optional<EntityKeys> target = draft.target_of(keys);
        next[&entity] = target ? &target->entity() : nullptr;
        led_to.insert(next[&entity]);
        if (keys.has("target") && !target) {
            draft.warn(keys, "target", fmt::format("nothing has the targetname {}", in_quotes(keys.text("target"))));
        }
    }
    std::ranges::sort(written, {}, [&](const MapEntity* step) { return std::pair(led_to.contains(step), step); });
    std::vector<const MapEntity*> ordered;
    for (const MapEntity* step : written) {
        while (next.contains(step)) {
            ordered.push_back(step);
            step = next.extract(step).mapped();
        }
    }
    return ordered;
}

RouteStep route_step_of(const EntityKeys& keys, const Defs& defs) {
    RouteStep step{.origin = keys.origin(),
                   .feet = place_of(keys).feet,
                   .radius = keys.number("radius", 800),
                   .line = keys.entity().line};
    if (keys.has("act")) {
        const std::vector<std::string>& acts = enum_strings<RouteStep::Act>();
        const DefKey act = key_among(acts, keys.text("act"));
        if (!act) {
            throw BadInput(keys.fault("act", unknown_name("act", keys.text("act"), acts)));
        }
        step.act = static_cast<RouteStep::Act>(act.index);
    }
    if (keys.has("body")) {
        step.body = def_named<BodyDef>(defs, keys, "body", keys.text("body"));
    }
    return step;
}

} // namespace

void add_routes(LevelDraft& draft) {
    constexpr std::size_t most_routes = 16;
    const std::vector<const MapEntity*> entities = route_entities(draft);
    if (entities.empty()) {
        return;
    }
    std::vector<Route>& routes = draft.level.routes;
    routes.push_back({std::string(main_route)});
    for (const MapEntity* entity : entities) {
        const EntityKeys keys(*entity, draft.map.path);
        for (const std::string_view name : split(keys.text("routes"))) {
            if (std::ranges::count(routes, name, &Route::name) == 0) {
                routes.push_back({std::string(name)});
            }
            if (routes.size() > most_routes) {
                throw BadInput(keys.fault("routes", fmt::format("more than {} routes", most_routes)));
            }
        }
    }
    for (const MapEntity* entity : entities) {
        const EntityKeys keys(*entity, draft.map.path);
        const RouteStep step = route_step_of(keys, draft.defs);
        const std::vector<std::string_view> names = split(keys.text("routes"));
        for (Route& route : routes) {
            if (names.empty() || std::ranges::count(names, route.name) > 0) {
                route.steps.push_back(step);
            }
        }
    }
    for (const RouteStep& step : routes.front().steps) {
        if (step.act < RouteStep::Act::hack || (step.act == RouteStep::Act::hack && !step.body)) {
            draft.level.route_hints.push_back(step.origin);
        }
    }
}

} // namespace kheper
