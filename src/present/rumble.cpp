#include "present/rumble.hpp"

namespace kheper {
namespace {

Rumble rumble_for(const Event& event, const Viewer& viewer) {
    if (event.type == Event::Type::blast) {
        const double near =
            1 - distance(event.position, viewer.body().motion.position) / (3 * event.as<payload::Blast>().radius);
        return near > 0 ? Rumble{near, near / 2, 0.25} : Rumble{};
    }
    if (!viewer.is_in(event.body)) {
        return {};
    }
    switch (event.type) {
    case Event::Type::fire:
        return {0.2 * viewer.defs()[event.as<payload::Shot>().weapon].look.kick, 0.45, 0.07};
    case Event::Type::hurt:
        return {0.35 + event.as<payload::Hurt>().damage / 60, 0.3, 0.18};
    case Event::Type::slam:
    case Event::Type::cannon:
    case Event::Type::knockback:
        return {0.9, 0.4, 0.16};
    case Event::Type::hack:
    case Event::Type::parry:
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

Rumble rumble_of(const Viewer& viewer) {
    Rumble rumble;
    for (const Event& event : viewer.events()) {
        rumble.add(rumble_for(event, viewer));
    }
    return rumble;
}

} // namespace kheper
