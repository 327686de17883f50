#include "present/rumble.hpp"

namespace kheper {
namespace {

Rumble rumble_for(const Event& event, const Session& session) {
    if (event.type == Event::Type::blast) {
        const double near =
            1 - distance(event.position, session.player().motion.position) / (3 * std::abs(event.amount));
        return near > 0 ? Rumble{near, near / 2, 0.25} : Rumble{};
    }
    if (event.body != session.world().player) {
        return {};
    }
    switch (event.type) {
    case Event::Type::fire:
        return {0.2 * session.defs()[event.weapon].look.kick, 0.45, 0.07};
    case Event::Type::hurt:
        return {0.35 + event.amount / 60, 0.3, 0.18};
    case Event::Type::slam:
    case Event::Type::cannon:
    case Event::Type::knockback:
        return {0.9, 0.4, 0.16};
    case Event::Type::hack:
        return {0.4, 1, 0.2};
    case Event::Type::dash:
    case Event::Type::melee:
    case Event::Type::boost:
    case Event::Type::bump:
        return {0.1, 0.35, 0.08};
    default:
        return {};
    }
}

} // namespace

Rumble rumble_of(const Session& session) {
    Rumble rumble;
    for (const Event& event : session.events()) {
        rumble.add(rumble_for(event, session));
    }
    return rumble;
}

} // namespace kheper
