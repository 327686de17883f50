#include "support/party.hpp"

#include "level/load.hpp"
#include "replay/script.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

SessionConfig party_config(std::string_view map, int heroes, std::shared_ptr<const Defs> defs) {
    auto level = std::make_shared<const Level>(or_throw(level_from_text(map, "party.map", *defs)));
    return {std::move(level), std::move(defs), {.heroes = heroes}};
}

} // namespace

Party::Party(std::string_view map, int heroes, std::shared_ptr<const Defs> defs)
    : session(party_config(map, heroes, std::move(defs))) {}

Party& Party::run(std::vector<std::string> scripts) {
    std::vector<Script> parsed(session.world().hero_count);
    for (std::size_t index = 0; index < scripts.size(); ++index) {
        std::ranges::replace(scripts[index], ';', '\n');
        parsed.at(index) = or_throw(parse_script(scripts[index], "party"));
    }
    events.clear();
    std::vector<Command> commands(parsed.size());
    for (Ticks tick = 0; tick < std::ranges::max_element(parsed, {}, &Script::length)->length(); ++tick) {
        for (int index = 0; index < std::ssize(parsed); ++index) {
            commands[index] = parsed[index].command_at(tick, hero(index).body().command.aim());
        }
        session.advance_all(commands);
        events.insert(events.end(), session.events().begin(), session.events().end());
    }
    return *this;
}

std::string Party::aim(int index, const Vec3& place) const {
    const Aim wanted = aim_along(place - eye_of(hero(index).body(), session.defs()));
    return fmt::format("yaw={:.2f} pitch={:.2f}", wanted.yaw, wanted.pitch);
}

int Party::count(Type type) const {
    return static_cast<int>(std::ranges::count(events, type, &Event::type));
}

} // namespace kheper
