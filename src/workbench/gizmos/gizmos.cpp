#include "workbench/gizmos/gizmos.hpp"

#include "present/figures.hpp"
#include "sim/combat/targets.hpp"
#include "sim/mind/paths.hpp"

#include <optional>
#include <ranges>
#include <set>

namespace kheper {
namespace {

constexpr Colour sight_green = rgb(0x46f05a);
constexpr Colour sight_red = rgb(0xff3020);
constexpr Colour armour_blue = rgb(0x3f8cff);

auto thinkers_in(const Session& session) {
    return session.world().bodies |
           std::views::filter([player = session.world().players.front().body](const Body& body) {
               return body.mind.brain && body.id != player;
           });
}

void draw_sense_radii(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    for (const Body& body : thinkers_in(subject.session)) {
        pen.ring(body.motion.position + up * 2.0, subject.session.defs()[body.mind.brain].senses.radius, colour, 0.7);
    }
}

void draw_view_cones(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    constexpr int pieces = 24;
    for (const Body& body : thinkers_in(subject.session)) {
        const BrainDef::Senses& senses = subject.session.defs()[body.mind.brain].senses;
        const Vec3 waist = box_of(body, subject.session.defs()).centre();
        Vec3 last = waist;
        for (int piece = 0; piece <= pieces; ++piece) {
            const double yaw = aim_of(body).yaw + senses.cone * (static_cast<double>(piece) / pieces - 0.5);
            const Vec3 next = waist + heading_of(yaw) * senses.radius;
            pen.line(std::exchange(last, next), next, colour, 0.8);
        }
        pen.line(last, waist, colour, 0.8);
    }
}

void draw_wander_radii(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    for (const Body& body : thinkers_in(subject.session)) {
        for (const BrainState& state : subject.session.defs()[body.mind.brain].states) {
            for (const Action& action : state.update) {
                if (action.kind == Action::Kind::wander) {
                    pen.ring(body.mind.post.feet + up * 2.0, action.distance, colour, 1.3);
                }
            }
        }
    }
}

void draw_sight_rays(Pen& pen, const GizmoSubject& subject, const Colour& /*colour*/) {
    const Defs& defs = subject.session.defs();
    const Vec3 player = box_of(subject.session.player_body(), defs).centre();
    for (const Body& body : thinkers_in(subject.session)) {
        const Mind& mind = body.mind;
        if (mind.sees_foe || distance(body.motion.position, player) < defs[mind.brain].senses.radius) {
            pen.line(eye_of(body, defs), mind.sees_foe ? mind.foe_at : player, mind.sees_foe ? sight_green : sight_red);
        }
    }
}

void draw_last_seen(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    for (const Body& body : thinkers_in(subject.session)) {
        if (body.mind.foe != BodyId::none && !body.mind.sees_foe) {
            pen.cross(body.mind.foe_at, colour, 20);
            pen.line(eye_of(body, subject.session.defs()), body.mind.foe_at, colour, 0.6);
        }
    }
}

void draw_marks(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    for (const Body& body : thinkers_in(subject.session)) {
        if (const std::optional<Mind::Mark>& mark = body.mind.mark) {
            pen.cross(mark->place, colour, 20);
            pen.line(eye_of(body, subject.session.defs()), mark->place, colour, 1.3);
        }
    }
}

void draw_states(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    const Defs& defs = subject.session.defs();
    for (const Body& body : thinkers_in(subject.session)) {
        pen.label(eye_of(body, defs) + up * 28.0, defs[body.mind.brain].state_names[body.mind.state], colour);
    }
}

void draw_paths(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    for (const Body& body : thinkers_in(subject.session)) {
        const PathFollower& route = body.mind.follower;
        Vec3 last = body.motion.position;
        for (int corner = route.next; corner < route.path.count && route.followed_at == subject.session.world().tick;
             ++corner) {
            pen.line(last + up * 4.0, route.path.corners[corner] + up * 4.0, colour, 2);
            last = route.path.corners[corner];
        }
    }
}

void draw_meshes(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    std::set<const NavMesh*> meshes;
    for (const Body& body : thinkers_in(subject.session)) {
        meshes.insert(mesh_for(subject.session.level(), subject.session.defs(), body.def, body.mind.brain));
    }
    meshes.erase(nullptr);
    for (const NavMesh* mesh : meshes) {
        for (const std::vector<Vec3>& outline : mesh->outlines()) {
            for (std::size_t corner = 0; corner < outline.size(); ++corner) {
                pen.line(outline[corner] + up, outline[(corner + 1) % outline.size()] + up,
                         outline.size() == 2 ? palette::linen : colour, outline.size() == 2 ? 0.5 : 1.2);
            }
        }
    }
}

void draw_waypoints(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    const Level& level = subject.session.level();
    for (const Waypoint& waypoint : level.waypoints) {
        pen.cross(waypoint.position, colour);
        for (const int neighbour : waypoint.neighbours) {
            pen.line(waypoint.position, level.waypoints[neighbour].position, colour, 0.5);
        }
        if (waypoint.next >= 0) {
            pen.arrow(waypoint.position, level.waypoints[waypoint.next].position, colour);
        }
    }
    for (const Vec3& vantage : level.vantages) {
        pen.ring(vantage + up * 2.0, 24, colour, 1.5);
    }
}

void draw_triggers(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    constexpr std::array kinds{"trigger", "finish",   "checkpoint", "boost",  "hurt",
                               "push",    "teleport", "hazard",     "bumper", "cannon"};
    const Level& level = subject.session.level();
    for (std::size_t index = 0; const Trigger& trigger : level.triggers) {
        const Box bounds = trigger.volume.bounds();
        const bool is_spent = subject.session.world().triggers[index++].rest == forever;
        if (!bounds.empty()) {
            pen.box(bounds, is_spent ? colour * 0.45 : colour);
            pen.label(bounds.centre(), trigger.room >= 0 ? "wave" : kinds[static_cast<std::size_t>(trigger.kind)],
                      colour);
        }
    }
}

/// Every entity that has a place and can be wired.
std::vector<std::pair<Vec3, Wiring>> wired_places(const Level& level) {
    std::vector<std::pair<Vec3, Wiring>> places;
    for (const Trigger& trigger : level.triggers) {
        const Box bounds = trigger.volume.bounds();
        if (!bounds.empty()) {
            places.emplace_back(bounds.centre(), trigger.wiring);
        }
        if (!bounds.empty() && trigger.room >= 0) {
            places.emplace_back(bounds.centre(), level.rooms[trigger.room].when_cleared);
            places.emplace_back(bounds.centre(), Wiring{.target = level.rooms[trigger.room].lock});
        }
    }
    for (const Machine& machine : level.machines) {
        places.emplace_back(machine.solids.bounds().centre(), machine.wiring);
    }
    for (const BodySpawn& spawn : level.spawns) {
        places.emplace_back(spawn.place.feet + up * 24.0, spawn.wiring);
    }
    for (const PropSpawn& spawn : level.props) {
        places.emplace_back(spawn.place.feet + up * 12.0, spawn.wiring);
    }
    return places;
}

/// With all that its relays and counters pass a signal on to, since they have no place of their own.
std::set<Name> names_reached_by(const Wiring& wiring, const Level& level) {
    std::set<Name> names{wiring.target, wiring.kills};
    for (std::size_t known = 0; std::exchange(known, names.size()) != names.size();) {
        for (const Trigger& relay : level.triggers) {
            if (relay.volume.bounds().empty() && relay.wiring.name != 0 && names.contains(relay.wiring.name)) {
                names.insert({relay.wiring.target, relay.wiring.kills});
            }
        }
    }
    names.erase(0);
    return names;
}

void draw_links(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    const Level& level = subject.session.level();
    const std::vector<std::pair<Vec3, Wiring>> places = wired_places(level);
    for (const auto& [from, wiring] : places) {
        const std::set<Name> reached = names_reached_by(wiring, level);
        for (const auto& [to, other] : places | std::views::take(reached.empty() ? 0 : std::ssize(places))) {
            if (reached.contains(other.name)) {
                pen.arrow(from, to, colour);
            }
        }
    }
    for (const Trigger& trigger : level.triggers) {
        if (trigger.destination && !trigger.volume.bounds().empty()) {
            pen.arrow(trigger.volume.bounds().centre(), trigger.destination->feet + up * 24.0, colour);
        }
    }
}

void draw_hit_boxes(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    const World& world = subject.session.world();
    for (const Body& body : world.bodies) {
        const BodyDef& def = subject.session.defs()[body.def];
        pen.box(box_of(body, subject.session.defs()), colour, def.is_box_hit ? 1 : 0.4);
        for (const BodyDef::HitVolume& volume : def.hit_volumes) {
            const Colour tint = volume.damage > 1 ? sight_red : armour_blue;
            pen.box(box_of(volume, body, def), volume.damage == 1 ? colour : tint);
        }
    }
    for (const Prop& prop : world.props | std::views::filter(&Prop::present)) {
        pen.box(box_of(prop, subject.session.defs()), colour, 0.7);
    }
}

void draw_blast_radii(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    const Defs& defs = subject.session.defs();
    const auto draw_coming = [&](const Vec3& place, const EffectList& effects) {
        for (const std::shared_ptr<Effect>& effect : effects) {
            if (effect->radius() > 0) {
                pen.ring(place + up * 2.0, effect->radius(), colour, 0.7);
            }
        }
    };
    for (const Projectile& shot : subject.session.world().projectiles) {
        draw_coming(shot.position, defs[shot.weapon].effects);
    }
    for (const Prop& prop : subject.session.world().props | std::views::filter(&Prop::present)) {
        draw_coming(prop.position, defs[prop.def].effects);
    }
    for (const TickLog::Blast& blast : subject.tick_log.blasts()) {
        pen.ball(blast.centre, blast.radius, colour);
    }
}

void draw_foot_targets(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    const Figures* figures = subject.presenter.figures();
    for (const Figure& figure : figures != nullptr ? figures->all() : std::span<const Figure>()) {
        for (const Gait::Foot& foot : figure.gait().feet()) {
            pen.ring(foot.target + up * 0.5, 3, foot.planted ? colour : palette::linen, 1.2);
        }
    }
}

void draw_camera_box(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    pen.box(subject.presenter.camera_box(), colour);
}

void draw_trail(Pen& pen, const GizmoSubject& subject, const Colour& colour) {
    constexpr std::size_t stride = 4;
    constexpr double teleported = 200;
    const std::deque<TickLog::Sample>& samples = subject.tick_log.samples();
    for (std::size_t index = stride; index < samples.size(); index += stride) {
        const Vec3& from = samples[index - stride].feet;
        if (const double gone = distance(from, samples[index].feet); gone > 0 && gone < teleported) {
            pen.line(from + up * 2.0, samples[index].feet + up * 2.0,
                     samples[index].is_grounded ? colour : palette::linen, 1.4);
        }
    }
}

} // namespace

std::span<const Gizmo> gizmos() {
    static constexpr auto all = std::to_array<Gizmo>({
        {"senses", "How far each enemy sees.", rgb(0xb08cff), draw_sense_radii},
        {"cones", "The width of its view.", palette::sand, draw_view_cones},
        {"wander", "How far from its post it strolls.", rgb(0x9be564), draw_wander_radii},
        {"sight", "Green if it sees its foe; red if you are in range and unseen.", sight_green, draw_sight_rays},
        {"last_seen", "Where it last saw or heard a foe that it has lost.", rgb(0xff9030), draw_last_seen},
        {"marks", "The place that its attack is fixed on.", palette::harm, draw_marks},
        {"states", "Its brain's state.", palette::linen, draw_states},
        {"paths", "The way that it is following.", palette::gold, draw_paths},
        {"mesh", "Where walkers can go. Drops and leaps are white.", rgb(0x3f8cff), draw_meshes},
        {"waypoints", "Flyways, rounds as arrows, and vantages as rings.", palette::spirit, draw_waypoints},
        {"triggers", "Their bounds; dim once they are spent.", rgb(0xffe94a), draw_triggers},
        {"links", "From each entity to what it signals, removes, locks or sends a body to.", rgb(0xff70d0), draw_links},
        {"boxes", "What shots and bodies hit. Weak points are red, and armour is blue.", rgb(0xffffff), draw_hit_boxes},
        {"blasts", "Rings around explosives, and balls for a second after.", rgb(0xff6030), draw_blast_radii},
        {"feet", "Where each leg stands; white where it will land.", sight_green, draw_foot_targets},
        {"camera", "In a frieze, where you can go without moving the view.", rgb(0x3f8cff), draw_camera_box},
        {"trail", "Your last eight seconds; white in the air.", palette::spirit, draw_trail},
    });
    return all;
}

void draw_track(Pen& pen, const Track& track, const Colour& colour) {
    for (std::size_t index = 1; index < track.poses.size(); ++index) {
        const auto place = [&](std::size_t at) { return Vec3{track.poses[at].feet} / 10.0 + up * 8.0; };
        pen.line(place(index - 1), place(index), colour, 2);
    }
}

} // namespace kheper
