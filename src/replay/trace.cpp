#include "replay/trace.hpp"

#include "sim/modes/survival/survival.hpp"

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

/// A payload under the few keys that a trace has for every event.
struct EventKeys {
    BodyId other = BodyId::none;
    double amount = 0;
    WeaponId weapon{};
};

struct KeysOfPayload {
    EventKeys operator()(const payload::Speed& p) const { return {.amount = p.speed}; }
    EventKeys operator()(const payload::Height& p) const { return {.amount = p.height}; }
    EventKeys operator()(const payload::Shot& p) const { return {.weapon = p.weapon}; }
    EventKeys operator()(const payload::Tracer& p) const { return {.weapon = p.weapon}; }
    EventKeys operator()(const payload::Impact& p) const { return {.other = p.victim, .weapon = p.weapon}; }
    EventKeys operator()(const payload::Bat& p) const { return {.weapon = p.weapon}; }
    EventKeys operator()(const payload::Stick& p) const { return {.other = p.host}; }
    EventKeys operator()(const payload::Merge& p) const { return {.amount = p.power}; }
    EventKeys operator()(const payload::Blast& p) const { return {.amount = p.pulls ? -p.radius : p.radius}; }
    EventKeys operator()(const payload::Shatter& p) const { return {.other = p.thrower}; }
    EventKeys operator()(const payload::Hurt& p) const { return {p.attacker, p.damage}; }
    EventKeys operator()(const payload::Death& p) const { return {p.killer, p.yaw}; }
    EventKeys operator()(const payload::Wave& p) const { return {.amount = static_cast<double>(p.number)}; }
    EventKeys operator()(const payload::Score& p) const { return {.amount = p.points}; }
    EventKeys operator()(const payload::Pickup& p) const { return {.amount = static_cast<double>(p.count)}; }
    EventKeys operator()(const payload::Purchase& p) const { return {.amount = static_cast<double>(p.price)}; }
    EventKeys operator()(const payload::Mend& p) const { return {.amount = p.mended}; }
    EventKeys operator()(const payload::HackStart& p) const { return {.other = p.target}; }
    EventKeys operator()(const payload::BodyChange& p) const { return {.other = p.left}; }
    EventKeys operator()(const payload::Split& p) const { return {.amount = static_cast<double>(p.checkpoint)}; }
    EventKeys operator()(const payload::Respawn& p) const { return {.amount = p.seems_stuck ? 1.0 : 0.0}; }
    EventKeys operator()(const payload::Other& p) const { return {.other = p.other}; }
    EventKeys operator()(const payload::Feat& p) const { return {.amount = p.points}; }
    EventKeys operator()(const payload::Rank& p) const { return {.amount = static_cast<double>(p.index)}; }
    EventKeys operator()(const auto& /*untraced*/) const { return {}; }
};

Json json_of(const Event& event, const Viewer& viewer) {
    const EventKeys keys = std::visit(KeysOfPayload{}, event.payload);
    Json json{{"type", name_of(event.type)}};
    if (event.body != BodyId::none) {
        json["id"] = json_of(event.body);
    }
    if (keys.other != BodyId::none) {
        json["other"] = json_of(keys.other);
    }
    if (const auto* message = event.get_if<payload::Message>()) {
        json["text"] = viewer.level().messages[message->index];
        return json;
    }
    if (const auto* feat = event.get_if<payload::Feat>()) {
        json["text"] = viewer.defs()[feat->feat].name;
    }
    if (keys.weapon) {
        json["weapon"] = viewer.defs()[keys.weapon].name;
    }
    json["pos"] = json_of(event.position);
    if (keys.amount != 0) {
        json["amount"] = rounded(keys.amount);
    }
    return json;
}

std::string_view state_name(const Body& body, const Defs& defs) {
    if (body.timers.reel > 0) {
        return "stunned";
    }
    return body.mind.brain ? defs[body.mind.brain].state_names[body.mind.state] : std::string_view("none");
}

Json json_of(const Body& body, const Viewer& viewer) {
    const Level& level = viewer.level();
    return {{"id", json_of(body.id)},
            {"name", level.names[body.spawn >= 0 ? level.spawns[body.spawn].wiring.name : 0]},
            {"body", viewer.defs()[body.def].name},
            {"pos", json_of(body.motion.position)},
            {"health", rounded(body.health)},
            {"ally", viewer.is_ally(body)},
            {"warded", body.is_warded()},
            {"state", state_name(body, viewer.defs())}};
}

/// Another body's footwork is left out, so that a `jump` in a trace is always the player's.
bool is_traced(const Event& event, const Viewer& viewer) {
    // A transition shows as the body's `state`.
    return event.type != Event::Type::transition &&
           (subject_of(event.type) != Event::Subject::move || viewer.is_in(event.body));
}

std::string one_line(const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

} // namespace

std::string trace_line(const Viewer& viewer) {
    const World& world = viewer.world();
    const Body& player = viewer.body();
    Json line{{"tick", viewer.attempt().clock},
              {"id", json_of(player.id)},
              {"body", viewer.defs()[player.def].name},
              {"pos", json_of(player.motion.position)},
              {"vel", json_of(velocity_of(player, world))},
              {"grounded", player.motion.grounded},
              {"move", move_name(player.motion)},
              {"yaw", player.command.aim().yaw},
              {"pitch", player.command.aim().pitch},
              {"health", rounded(player.health)},
              {"ammo", player.kit.gun.magazine + player.kit.gun.reserve},
              {"stamina", player.motion.states.stamina.charges},
              {"marked", json_of(viewer.player().hack.marked)},
              {"surge", rounded(to_seconds(player.timers.surge))},
              {"meter", rounded(viewer.player().style.meter)},
              {"events", Json::array()},
              {"projectiles", Json::array()},
              {"props", Json::array()},
              {"others", Json::array()}};
    for (const Event& event : viewer.events()) {
        if (is_traced(event, viewer)) {
            line["events"].push_back(json_of(event, viewer));
        }
    }
    for (const Projectile& projectile : world.projectiles) {
        line["projectiles"].push_back(
            {{"kind", viewer.defs()[projectile.weapon].name}, {"pos", json_of(projectile.position)}});
    }
    for (const Prop& prop : world.props) {
        if (prop.present) {
            line["props"].push_back({{"kind", viewer.defs()[prop.def].name}, {"pos", json_of(prop.position)}});
        }
    }
    for (const Body& body : world.bodies) {
        if (body.id != player.id && (body.alive() || !world.is_hero(body.id))) {
            line["others"].push_back(json_of(body, viewer));
        }
    }
    if (const Survival* survival = survival_in(world)) {
        line.update({{"wave", world.rooms[arena_room].waves_sent},
                     {"score", viewer.player().tally.score},
                     {"board", rounded(survival->board)},
                     {"scrap", viewer.player().upgrades.scrap},
                     {"glitches", Json::array()}});
        for (const Glitch& glitch : survival->glitches) {
            line["glitches"].push_back({{"pos", json_of(glitch.position)}, {"health", rounded(glitch.health)}});
        }
    }
    return one_line(line);
}

std::string summary_line(const Viewer& viewer) {
    const Attempt& attempt = viewer.attempt();
    Json summary{{"outcome", name_of(attempt.outcome)},  {"ticks", attempt.clock},
                 {"time", to_seconds(attempt.clock)},    {"deaths", attempt.deaths},
                 {"kills", viewer.player().tally.kills}, {"hacks", viewer.player().tally.hacks},
                 {"style", viewer.player().style.total}, {"hash", fmt::format("{:016x}", hash_of(attempt))}};
    if (const std::optional<WaveScore> wave_score = wave_score_of(attempt.world)) {
        summary.update({{"wave", wave_score->wave}, {"score", wave_score->score}});
    }
    return one_line(summary);
}

} // namespace kheper
