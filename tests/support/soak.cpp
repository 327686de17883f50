#include "support/soak.hpp"

#include "replay/run_file.hpp"
#include "replay/verify.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::string fault_in(const Body& body, const Vec3& before, const Session& session) {
    const Level& level = session.level();
    const Vec3& feet = body.motion.position;
    const Box box = box_of(body, session.defs());
    if (!std::isfinite(length(feet) + length(body.motion.velocity) + body.health + body.facing)) {
        return "is not a number";
    }
    if (level.solids.overlaps(box, contents::stops_bodies)) {
        return "is in a solid";
    }
    const bool has_leapt = std::ranges::any_of(session.events(), [&](const Event& event) {
        return event.type == Event::Type::respawn ||
               (event.body == body.id && (event.type == Event::Type::teleport || event.type == Event::Type::blink));
    });
    // A step or a slide round a corner may cut that corner, but not from the middle of a box both ways.
    const auto is_cut = [&](double height) {
        Contact wall;
        return level.solids.cast(before + up * height, feet - before, contents::stops_bodies, wall);
    };
    const double height = box.size().z;
    return !has_leapt && is_cut(height - 1) && is_cut(height / 2) && is_cut(1) ? "has gone through a wall" : "";
}

Command random_command(Random& random, Aim aim) {
    Command command;
    for (int button = 0; button < button_count; ++button) {
        if (random.chance(static_cast<Button>(button) == Button::retry ? 0.004 : 0.2)) {
            command.buttons.add(static_cast<Button>(button));
        }
    }
    command.set_stick({random.between(-1, 1), random.between(-0.5, 1.5)});
    command.set_aim({aim.yaw + random.between(-60, 60), random.between(-90, 90) * random.unit()});
    return command;
}

} // namespace

SoakReport soak(const SessionConfig& config, std::span<const Command> guide, std::uint64_t seed, Ticks length) {
    Random random{seed};
    Session session(config);
    for (const Command& command : guide.first(random.below(static_cast<int>(guide.size())))) {
        session.advance(command);
    }
    SoakReport report;
    std::vector<std::pair<BodyId, Vec3>> places;
    for (Command command; report.ticks < length && !session.is_over() && report.fault.empty(); ++report.ticks) {
        command = random.chance(0.04) ? random_command(random, command.aim()) : command;
        places.clear();
        for (const Body& body : session.world().bodies) {
            places.emplace_back(body.id, body.motion.position);
        }
        session.advance(command);
        for (const auto& [id, before] : places) {
            const Body* body = session.world().find(id);
            if (const std::string fault = body != nullptr ? fault_in(*body, before, session) : ""; !fault.empty()) {
                const Vec3& feet = body->motion.position;
                report.fault = fmt::format("at tick {} a {} {} at {} {} {}", session.clock(),
                                           session.defs()[body->def].name, fault, feet.x, feet.y, feet.z);
            }
        }
    }
    if (report.fault.empty()) {
        Session again(config);
        report.fault = verify(run_from_text(run_text(session.run()), "soak.krun"), again).cause;
    }
    return report;
}

} // namespace kheper
