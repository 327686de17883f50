#include "present/auras.hpp"

#include "present/light.hpp"
#include "present/projectile_figures.hpp"
#include "present/strokes.hpp"
#include "present/tell.hpp"

#include <algorithm>

namespace kheper {
namespace {

constexpr Ticks link_life = ticks_per_second;

Vec3 base_of(const Box& box) {
    return {Vec2{box.centre()}, box.min.z + 2};
}

} // namespace

void Auras::follow() {
    std::erase_if(links_, [](Link& link) { return count_down(link.left); });
    for (const Event& event : viewer_.events()) {
        if (event.type == Event::Type::ward || event.type == Event::Type::heal) {
            Link link{event.as<payload::Other>().other, event.body, event.type == Event::Type::heal, link_life};
            const auto is_same = [&](const Link& old) { return old.from == link.from && old.to == link.to; };
            link.heals = link.heals || std::ranges::any_of(links_, [&](const Link& old) {
                             return is_same(old) && old.heals && old.left == link_life;
                         });
            std::erase_if(links_, is_same);
            links_.push_back(link);
        }
    }
}

void Auras::add_shell(Scene& scene, const Body& body, const Figure& figure, const Box& box) const {
    const Vec3 eye{scene.camera.eye};
    const double radius = std::max(box.size().x * 0.85, box.size().z * 0.45);
    const Vec3 half = up * std::max(box.size().z * 0.66 - radius, 0.0);
    const double range = distance(box.centre(), eye);
    // It is drawn nearer and smaller, so that the body does not poke through it.
    const double nearer = std::max(1 - radius / std::max(range, 1.0), 0.3);
    const Vec3 centre = glm::mix(eye, box.centre(), nearer);
    const double left = body.poise.has_ward ? 1 : share_of(body.poise.ward_lent, ticks_per_second / 2);
    const double strength = (1.5 + 3 * figure.flinch()) * left * glm::smoothstep(radius, 2.2 * radius, range);
    scene.sparks.push_back({.from = centre - half * nearer,
                            .to = centre + half * nearer,
                            .radius = static_cast<float>(radius * nearer * (1 + 0.06 * figure.flinch())),
                            .colour = colour_of(body.id, viewer_, strength),
                            .form = SparkForm::shell,
                            .share = static_cast<float>(std::clamp(body.poise.lost, 0.0, 1.0))});
}

/// A ring on the floor round a body whose ward is down. It runs out as the ward comes back.
void Auras::add_beacon(Scene& scene, const Body& body, const Box& box) const {
    const double radius = box.size().x * 0.95;
    const double left = share_of(body.poise.ward_down, viewer_.defs().rules.stagger.ward_down);
    stroke_circle(scene, {base_of(box), radius * 1.3, 0, 360 * left}, {linear(palette::spirit, 1.5), 7, true});
    scene.lights.push_back({box.centre(), static_cast<float>(5 * radius), linear(palette::spirit, 0.3)});
}

void Auras::add_fuse(Scene& scene, const Body& body, const Box& box) const {
    const BodyDef::Husk& husk = viewer_.defs()[body.def].husk;
    const double burnt = 1 - share_of(body.husk.fuse, husk.fuse + 1);
    const glm::vec3 colour = colour_of(body.husk.thrower, viewer_, 0.9 + 0.6 * burnt);
    stroke_zone(scene, {base_of(box), reach_of(husk.effects)}, burnt, {colour, 5, true});
    scene.lights.push_back({box.centre(), 260, colour});
}

/// An arch, with beads that run along it to whoever is helped. Those of healing are crosses.
void Auras::add_link(Scene& scene, const Link& link, double blend) const {
    constexpr int pieces = 12;
    const Box from = figures_.box_of(link.from, blend);
    const Box to = figures_.box_of(link.to, blend);
    if (from.empty() || to.empty() || link.from == link.to) {
        return;
    }
    const double left = share_of(link.left, link_life / 2);
    // Neither is the colour of harm, or it would be taken for the line of a shot.
    const glm::vec3 colour = link.heals ? linear(rgb(0x9dff70), 3 * left) : linear(rgb(0xc8b4ff), 3 * left);
    const double rise = distance(from.centre(), to.centre()) * 0.15;
    const auto at = [&](double along) {
        return glm::mix(from.centre(), to.centre(), along) + up * (rise * sin_degrees(180 * along));
    };
    for (int piece = 0; piece < pieces; ++piece) {
        stroke_line(scene, at(1.0 * piece / pieces), at((piece + 1.0) / pieces), {colour * 0.4F, 2.5});
    }
    for (int bead = 0; bead < 3; ++bead) {
        const Vec3 place = at(glm::fract(scene.time * 1.5 + bead / 3.0));
        if (link.heals) {
            const Vec3 across = right_of(direction(flat(Vec3{scene.camera.forward}))) * 6.0;
            stroke_line(scene, place - across, place + across, {colour, 5});
            stroke_line(scene, place - up * 6.0, place + up * 6.0, {colour, 5});
        } else {
            scene.sparks.push_back(
                {.from = place, .to = place, .radius = 6, .colour = colour, .form = SparkForm::hoop});
        }
    }
}

void Auras::add_to(Scene& scene, double blend, BodyId unseen) const {
    for (const Figure& figure : figures_.all()) {
        const Body& body = *viewer_.world().find(figure.id());
        if (body.id == unseen || !body.alive()) {
            continue;
        }
        const Box box = figures_.box_of(body.id, blend);
        if (body.husk.fuse > 0) {
            add_fuse(scene, body, box);
        } else if (is_open_to_hack(body, viewer_)) {
            add_beacon(scene, body, box);
        } else if (body.is_warded() && !viewer_.world().is_hero(body.id)) {
            add_shell(scene, body, figure, box);
        }
        if (body.timers.surge > 0) {
            const Vec3 round = heading_of(viewer_.clock() * 9.0) * (box.size().x / 2);
            stroke_bolt(scene, base_of(box) + round, base_of(box) - round + up * box.size().z, 7, viewer_.clock() / 6,
                        {power_colour_of(body.id, viewer_, 5), 3});
        }
    }
    for (const Link& link : links_) {
        add_link(scene, link, blend);
    }
}

} // namespace kheper
