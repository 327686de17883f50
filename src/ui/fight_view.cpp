#include "ui/fight_view.hpp"

#include "present/tell.hpp"
#include "sim/rules/style.hpp"
#include "sim/space.hpp"

#include <algorithm>

namespace kheper {
namespace {

/// Nothing if the place is out of view.
std::optional<Vec2> place_in_view(const Vec3& place, const Camera& camera, double aspect) {
    const auto at = camera.on_screen(place, static_cast<float>(aspect));
    const bool is_inside = at && std::max(std::abs(at->x - 0.5), std::abs(at->y - 0.5)) < 0.49;
    return is_inside ? std::optional(Vec2{*at}) : std::nullopt;
}

Vec2 way_to(const Vec3& place, const Camera& camera) {
    const Vec3 line = place - Vec3{camera.eye};
    const double behind = std::max(-dot(line, Vec3{camera.forward}), 0.0);
    const Vec3 way = direction(
        {dot(line, Vec3{glm::cross(camera.forward, camera.above)}), 1.5 * behind - dot(line, Vec3{camera.above}), 0});
    return way == Vec3{} ? Vec2{0, 1} : Vec2{way};
}

/// From 0 to 1 as a shot closes on the player. Nothing if it is going to miss.
std::optional<double> urgency_of(const Projectile& shot, const Viewer& viewer) {
    constexpr double foresight = 1.2; // s
    constexpr double near_miss = 70;
    const WeaponDef& def = viewer.defs()[shot.weapon];
    const Vec3 line = box_of(viewer.body(), viewer.defs()).centre() - shot.position;
    const double speed = length(shot.velocity);
    const double due = speed > 50 && !shot.host.stuck ? dot(line, shot.velocity) / (speed * speed) : -1;
    const bool is_on_course =
        viewer.is_in(shot.quarry) || distance(line, shot.velocity * due) < near_miss + reach_of(def.effects);
    return due > 0 && due < foresight && is_on_course ? std::optional(1 - due / foresight) : std::nullopt;
}

double fuse_left(const Body& husk, const Defs& defs) {
    return share_of(husk.husk.fuse, defs[husk.def].husk.fuse + 1);
}

std::optional<BodyTag> tag_of(const Body& body, const Viewer& viewer) {
    constexpr Ticks charm_shown = 6 * ticks_per_second;
    if (body.husk.fuse > 0) {
        return BodyTag{.kind = BodyTag::Kind::husk, .left = fuse_left(body, viewer.defs())};
    }
    if (is_open_to_hack(body, viewer)) {
        return BodyTag{.kind = BodyTag::Kind::open,
                       .left = share_of(body.poise.ward_down, viewer.defs().rules.stagger.ward_down)};
    }
    if (body.timers.charm > 0) {
        return BodyTag{.kind = BodyTag::Kind::charm, .left = share_of(body.timers.charm, charm_shown)};
    }
    if (body.is_warded() && !viewer.is_ally(body) && (body.poise.lost > 0 || body.id == viewer.player().hack.barred)) {
        return BodyTag{.kind = BodyTag::Kind::ward, .left = 1 - body.poise.lost};
    }
    return std::nullopt;
}

BossView boss_view_of(const Body& body, const Viewer& viewer) {
    const BodyDef& def = viewer.defs()[body.def];
    BossView boss{def.title, body.health / def.health};
    if (body.is_warded()) {
        boss.ward = 1 - body.poise.lost;
    } else if (body.poise.ward_down > 0) {
        boss.open = share_of(body.poise.ward_down, viewer.defs().rules.stagger.ward_down);
    }
    return boss;
}

StyleView style_view_of(const Viewer& viewer) {
    const StyleRules& rule = viewer.defs().rules.style;
    const double meter = viewer.player().style.meter;
    const int rank = viewer.mode().allows_harm ? rank_of(meter, rule) : -1;
    if (rank < 0) {
        return {};
    }
    const auto count = static_cast<int>(rule.ranks.size());
    const double from = rule.ranks[rank].from;
    const double next = rank + 1 < count ? rule.ranks[rank + 1].from : rule.most;
    return {rank, count, rule.ranks[rank].title, next > from ? (meter - from) / (next - from) : 1,
            viewer.mode().score.style ? rule.ranks[rank].multiplier : 1};
}

} // namespace

ShortList<EdgeSign, 16> edge_signs_of(const Viewer& viewer, const Camera& camera, double aspect) {
    ShortList<EdgeSign, 16> threats;
    const auto add = [&](EdgeSign::Kind kind, const Vec3& place, double urgency) {
        constexpr double same_way = 0.985; // The cosine of ten degrees: a volley is one threat.
        const Vec2 way = way_to(place, camera);
        const auto covers = [&](const EdgeSign& other) {
            return other.kind == EdgeSign::Kind::shot && glm::dot(other.way, way) > same_way;
        };
        if (!place_in_view(place, camera, aspect) && std::ranges::none_of(threats.all(), covers)) {
            threats.add({kind, way, urgency});
        }
    };
    for (const Body& body : viewer.world().bodies) {
        const Vec3 centre = box_of(body, viewer.defs()).centre();
        if (body.husk.fuse > 0 && viewer.is_in(body.husk.thrower)) {
            add(EdgeSign::Kind::husk, centre, 1 - fuse_left(body, viewer.defs()));
        } else if (const std::optional<Tell> tell = tell_of(body, viewer); tell && viewer.is_in(body.mind.foe)) {
            add(tell->mark ? EdgeSign::Kind::committed : EdgeSign::Kind::wind_up, centre, tell->progress);
        }
    }
    for (const Projectile& shot : viewer.world().projectiles) {
        if (const auto urgency = is_hostile(shot.owner, viewer) ? urgency_of(shot, viewer) : std::nullopt) {
            add(EdgeSign::Kind::shot, shot.position, *urgency);
        }
    }
    return threats;
}

FightView fight_view_of(const Viewer& viewer, const Figures& figures, const Camera& camera, double aspect,
                        double blend) {
    const World& world = viewer.world();
    FightView view{.threats = edge_signs_of(viewer, camera, aspect), .style = style_view_of(viewer)};
    for (const Body& body : world.bodies) {
        if (!body.alive() || viewer.is_in(body.id)) {
            continue;
        }
        const bool is_fighting = body.mind.foe != BodyId::none || body.health < viewer.defs()[body.def].health;
        if (viewer.defs()[body.def].has_health_bar && !viewer.is_ally(body) && is_fighting) {
            view.bosses.add(boss_view_of(body, viewer));
        }
        std::optional<BodyTag> tag = tag_of(body, viewer);
        if (!tag) {
            continue;
        }
        const Box box = figures.box_of(body.id, blend);
        const Vec3 top{Vec2{box.centre()}, box.max.z + 6};
        const Vec3 eye{camera.eye};
        const std::optional<Vec2> at = place_in_view(top, camera, aspect);
        if (at && (tag->kind == BodyTag::Kind::husk ||
                   !cast_at_level(viewer.level(), world, eye, top - up * 12.0 - eye, contents::stops_sight))) {
            tag->at = *at;
            view.tags.add(*tag);
        }
    }
    return view;
}

} // namespace kheper
