#include "workbench/gizmos.hpp"

#include "present/light.hpp"
#include "sim/mind/routes.hpp"
#include "ui/style.hpp"

#include <set>

namespace kheper {
namespace {

constexpr Colour mesh_blue = rgb(0x3f8cff);
constexpr Colour sight_green = rgb(0x46f05a);
constexpr Colour sight_red = rgb(0xff3020);

/// As thick on the screen however far off it is.
void add_line(Scene& scene, const Vec3& from, const Vec3& to, const Colour& colour, double weight = 1) {
    const int pieces = 1 + static_cast<int>(distance(from, to) / 200);
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec3 a = glm::mix(from, to, static_cast<double>(piece) / pieces);
        const Vec3 b = glm::mix(from, to, (piece + 1.0) / pieces);
        const double radius = weight * distance((a + b) / 2.0, Vec3{scene.camera.eye}) / 330;
        scene.sparks.push_back({a, b, static_cast<float>(radius), linear(colour, 1.3), 1});
    }
}

void add_cross(Scene& scene, const Vec3& at, const Colour& colour) {
    for (const Vec3& arm : {Vec3{12, 0, 0}, Vec3{0, 12, 0}, Vec3{0, 0, 12}}) {
        add_line(scene, at - arm, at + arm, colour, 1.5);
    }
}

void add_mesh(Scene& scene, const NavMesh& mesh) {
    for (const std::vector<Vec3>& outline : mesh.outlines()) {
        for (std::size_t corner = 0; corner < outline.size(); ++corner) {
            add_line(scene, outline[corner] + up, outline[(corner + 1) % outline.size()] + up,
                     outline.size() == 2 ? palette::linen : mesh_blue, 0.8);
        }
    }
}

void add_senses(Scene& scene, const Body& body, const Session& session) {
    constexpr int pieces = 24;
    const Mind& mind = body.mind;
    const BrainDef::Senses& senses = session.defs()[mind.brain].senses;
    const Vec3 eye = eye_of(body, session.defs());
    Vec3 last = eye;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double yaw = aim_of(body).yaw + senses.cone * (static_cast<double>(piece) / pieces - 0.5);
        const Vec3 next = eye + heading_of(yaw) * senses.radius;
        add_line(scene, std::exchange(last, next), next, palette::sand, 0.7);
    }
    add_line(scene, last, eye, palette::sand, 0.7);
    if (mind.foe != BodyId::none) {
        add_line(scene, eye, mind.foe_at, mind.sees_foe ? sight_green : sight_red, 1.2);
        add_cross(scene, mind.foe_at, mind.sees_foe ? sight_green : sight_red);
    }
}

void add_route(Scene& scene, const Body& body, const World& world) {
    const Route& route = body.mind.route;
    Vec3 last = body.motion.position;
    for (int corner = route.next; corner < route.way.count && route.followed_at == world.tick; ++corner) {
        add_line(scene, last + up * 4.0, route.way.corners[corner] + up * 4.0, palette::gold, 2);
        last = route.way.corners[corner];
    }
}

} // namespace

void add_gizmos(Scene& scene, Canvas& canvas, const Session& session) {
    const Level& level = session.level();
    std::set<const NavMesh*> meshes{nullptr};
    for (const Body& body : session.world().bodies) {
        if (!body.mind.brain || body.id == session.world().player) {
            continue;
        }
        if (const auto [mesh, is_new] = meshes.insert(mesh_for(level, session.defs(), body.def, body.mind.brain));
            is_new) {
            add_mesh(scene, **mesh);
        }
        add_senses(scene, body, session);
        add_route(scene, body, session.world());
        const Vec3 overhead = eye_of(body, session.defs()) + up * 28.0;
        if (const auto at = scene.camera.on_screen(overhead, static_cast<float>(canvas.size().x / canvas.size().y))) {
            const std::string& state = session.defs()[body.mind.brain].state_names[body.mind.state];
            canvas.text(Vec2{*at} * canvas.size(), state, {26, ink_of(palette::linen), Align::centre});
        }
    }
    for (const Waypoint& waypoint : level.waypoints) {
        add_cross(scene, waypoint.position, palette::spirit);
        for (const int neighbour : waypoint.neighbours) {
            add_line(scene, waypoint.position, level.waypoints[neighbour].position, palette::spirit, 0.6);
        }
    }
    for (const Vec3& vantage : level.vantages) {
        add_cross(scene, vantage + up * 12.0, palette::harm);
    }
}

} // namespace kheper
