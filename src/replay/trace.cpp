#include "replay/trace.hpp"

#include "sim/survival/survival.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace kheper {
namespace {

using Json = nlohmann::ordered_json;

double rounded(double value) {
    return std::round(value * 1000) / 1000 + 0.0;
}

Json json_of(const Vec3& v) {
    return {rounded(v.x), rounded(v.y), rounded(v.z)};
}

Json json_of(BodyId id) {
    return id == BodyId::none ? Json() : Json(static_cast<std::uint32_t>(id));
}

Json json_of(const Event& event, const Session& session) {
    Json json{{"type", name_of(event.type)}};
    if (event.body != BodyId::none) {
        json["id"] = json_of(event.body);
    }
    if (event.other != BodyId::none) {
        json["other"] = json_of(event.other);
    }
    if (event.type == Event::Type::message) {
        json["text"] = session.level().messages[event.index];
        return json;
    }
    if (event.weapon) {
        json["weapon"] = session.defs()[event.weapon].name;
    }
    json["pos"] = json_of(event.position);
    if (event.amount != 0) {
        json["amount"] = rounded(event.amount);
    }
    return json;
}

std::string_view state_name(const Body& body, const Defs& defs) {
    if (body.timers.reel > 0) {
        return "stunned";
    }
    return body.mind.brain ? defs[body.mind.brain].state_names[body.mind.state] : std::string_view("none");
}

Json json_of(const Body& body, const Session& session) {
    const Level& level = session.level();
    return {{"id", json_of(body.id)},
            {"name", level.names[body.spawn >= 0 ? level.spawns[body.spawn].wiring.name : 0]},
            {"body", session.defs()[body.def].name},
            {"pos", json_of(body.motion.position)},
            {"health", rounded(body.health)},
            {"ally", body.side == Side::spirit},
            {"state", state_name(body, session.defs())}};
}

/// Another body's footwork is left out, so that a `jump` in a trace is always the player's.
bool is_traced(const Event& event, const World& world) {
    // A transition shows as the body's `state`.
    return event.type != Event::Type::transition && (event.type > Event::Type::teleport || event.body == world.player);
}

std::string one_line(const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

} // namespace

std::string trace_line(const Session& session) {
    const World& world = session.world();
    const Body& player = session.player();
    Json line{{"tick", session.attempt().clock},
              {"id", json_of(player.id)},
              {"body", session.defs()[player.def].name},
              {"pos", json_of(player.motion.position)},
              {"vel", json_of(velocity_of(player, world))},
              {"grounded", player.motion.grounded},
              {"move", move_name(player.motion)},
              {"yaw", player.command.aim().yaw},
              {"pitch", player.command.aim().pitch},
              {"health", rounded(player.health)},
              {"ammo", player.kit.gun.magazine + player.kit.gun.reserve},
              {"stamina", player.motion.stamina.charges},
              {"marked", json_of(world.hack.marked)},
              {"events", Json::array()},
              {"projectiles", Json::array()},
              {"props", Json::array()},
              {"others", Json::array()}};
    for (const Event& event : session.events()) {
        if (is_traced(event, world)) {
            line["events"].push_back(json_of(event, session));
        }
    }
    for (const Projectile& projectile : world.projectiles) {
        line["projectiles"].push_back(
            {{"kind", session.defs()[projectile.weapon].name}, {"pos", json_of(projectile.position)}});
    }
    for (const Prop& prop : world.props) {
        if (prop.present) {
            line["props"].push_back({{"kind", session.defs()[prop.def].name}, {"pos", json_of(prop.position)}});
        }
    }
    for (const Body& body : world.bodies) {
        if (body.id != player.id) {
            line["others"].push_back(json_of(body, session));
        }
    }
    if (session.level().survival) {
        const Survival& survival = world.survival;
        line.update({{"wave", world.rooms[arena_room].waves_sent},
                     {"score", survival.score},
                     {"board", rounded(survival.board)},
                     {"scrap", survival.scrap},
                     {"glitches", Json::array()}});
        for (const Glitch& glitch : survival.glitches) {
            line["glitches"].push_back({{"pos", json_of(glitch.position)}, {"health", rounded(glitch.health)}});
        }
    }
    return one_line(line);
}

std::string summary_line(const Session& session) {
    const Attempt& attempt = session.attempt();
    Json summary{{"outcome", name_of(attempt.outcome)},
                 {"ticks", attempt.clock},
                 {"time", to_seconds(attempt.clock)},
                 {"deaths", attempt.deaths},
                 {"hash", fmt::format("{:016x}", hash_of(attempt))}};
    if (const std::optional<WaveScore> wave_score = wave_score_of(attempt.world, session.level())) {
        summary.update({{"wave", wave_score->wave}, {"score", wave_score->score}});
    }
    return one_line(summary);
}

} // namespace kheper
