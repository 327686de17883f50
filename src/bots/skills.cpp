#include "bots/skills.hpp"

#include "sim/space.hpp"

namespace kheper {

bool has_floor_at(const Session& session, const Vec3& offset, double depth) {
    constexpr double knee = 24;
    const Vec3 from = session.player_body().motion.position + offset + up * knee;
    const Touch floor = sweep_level(session.level(), session.world(), standing_box(from, 8, 2), -up * (knee + depth));
    const Vec3 spot = from - up * ((knee + depth) * floor.fraction - 2);
    return floor && session.level().hazards.contents_at(spot) == contents::air;
}

Vec3 clearest_heading(const Session& session, const Vec3& wanted, const Vec3& before, Drops drops) {
    constexpr double look_ahead = 130;
    const Box box = box_of(session.player_body(), session.defs()).moved(up * 19.0);
    Vec3 heading = before;
    double best = -infinity;
    for (int point = 0; point < 16; ++point) {
        const Vec3 way = heading_of(22.5 * point);
        double clear = sweep_level(session.level(), session.world(), box, way * look_ahead).fraction;
        if (drops == Drops::shunned && !(has_floor_at(session, way * look_ahead * clear, 160) &&
                                         has_floor_at(session, way * look_ahead * clear / 2.0, 160))) {
            clear = -1;
        }
        if (const double worth = 3 * clear + dot(way, wanted) + 0.6 * dot(way, before); worth > best) {
            best = worth;
            heading = way;
        }
    }
    return heading;
}

double worth_of(const Body& body) {
    return body.health * (body.kit.gun.magazine + body.kit.gun.reserve > 0 ? 1 : 0.4);
}

} // namespace kheper
