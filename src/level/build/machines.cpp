#include "level/build/machines.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

constexpr std::size_t most_machines = 4096;

/// Null if the entity has nothing solid to move; what it has is then drawn as part of the world.
Machine* add_machine(LevelDraft& draft, const EntityKeys& keys, Machine::Kind kind, const BrushUse& use = {}) {
    Geometry parts;
    add_brushes(draft, keys.entity(), parts, use);
    if (parts.solids.empty()) {
        add_brushes(draft, keys.entity(), draft.world, use);
        return nullptr;
    }
    if (draft.level.machines.size() == most_machines) {
        throw BadInput(keys.fault("classname", fmt::format("more than {} moving or named parts", most_machines)));
    }
    Machine& machine = draft.level.machines.emplace_back();
    machine.kind = kind;
    machine.solids = HullTree(std::move(parts.solids));
    machine.surfaces = std::move(parts.surfaces);
    machine.wiring = draft.wiring_of(keys);
    draft.machine_entities.push_back(&keys.entity());
    machine.leader = static_cast<int>(draft.level.machines.size()) - 1;
    return &machine;
}

void set_drive(Machine& machine, const EntityKeys& keys, double speed, double damage) {
    constexpr double fastest = 10000;
    machine.speed = std::min(std::abs(keys.nonzero("speed", speed)), fastest);
    machine.crush_damage = std::max(keys.nonzero("dmg", damage), 0.0);
}

/// The machine's own length along `way`, less the `lip` that stays in view.
Vec3 stroke(const Machine& machine, const Vec3& way, double lip) {
    return way * (dot(glm::abs(way), machine.solids.bounds().size()) - lip);
}

void set_two_stops(Machine& machine, const Vec3& home, const Vec3& away, Ticks wait) {
    machine.stops = {{.offset = home, .wait = forever, .next = 1}, {.offset = away, .wait = wait, .next = 0}};
}

/// Wider than Quake's 60 units, since bodies here arrive much faster.
Box door_sensor(const Machine& door) {
    return door.solids.bounds().grown({128, 128, 8});
}

} // namespace

void add_wall(LevelDraft& draft, const EntityKeys& keys, const BrushUse& use) {
    if (keys.has("targetname")) {
        add_machine(draft, keys, Machine::Kind::wall, use);
    } else {
        add_brushes(draft, keys.entity(), draft.world, use);
    }
}

void add_door(LevelDraft& draft, const EntityKeys& keys) {
    constexpr unsigned starts_open = 1;
    constexpr unsigned stands_alone = 4;
    constexpr unsigned needs_key = 8 | 16;
    constexpr unsigned toggles = 32;
    Machine* door = add_machine(draft, keys, Machine::Kind::door);
    if (door == nullptr) {
        return;
    }
    set_drive(*door, keys, 100, 2);
    door->toggles = keys.spawnflag(toggles);
    door->shootable = keys.number("health") > 0;
    const Vec3 open = stroke(*door, keys.facing(), keys.nonzero("lip", 8));
    // There are no keys to carry, so a touch will do. In later games those flags mean something else.
    const bool is_key_door = keys.spawnflag(needs_key) && !draft.map.is_after_quake;
    const Ticks wait = door->toggles || is_key_door ? forever : wait_ticks(keys.nonzero("wait", 3));
    const bool reversed = keys.spawnflag(starts_open);
    set_two_stops(*door, reversed ? open : Vec3{}, reversed ? Vec3{} : open, wait);
    // A named door that starts open is a room's entrance, and must not shut in the face of whoever comes.
    const bool stands_open = reversed && keys.has("targetname");
    if (is_key_door || (!draft.awaits_signal(keys.text("targetname")) && !stands_open && !door->shootable)) {
        door->sensor = door_sensor(*door);
    }
    if (is_key_door) {
        draft.key_doors.insert(door->leader);
    }
    if (!keys.spawnflag(stands_alone)) {
        draft.linkable_doors.push_back(door->leader);
    }
}

void add_secret_door(LevelDraft& draft, const EntityKeys& keys) {
    constexpr unsigned stays_open = 1;
    constexpr unsigned always_shot = 16;
    if (Machine* door = add_machine(draft, keys, Machine::Kind::door)) {
        set_drive(*door, keys, 100, 2);
        door->shootable = !keys.has("targetname") || keys.spawnflag(always_shot);
        const Ticks wait = keys.spawnflag(stays_open) ? forever : wait_ticks(keys.nonzero("wait", 5));
        set_two_stops(*door, {}, stroke(*door, keys.facing(), 0), wait);
    }
}

void add_button(LevelDraft& draft, const EntityKeys& keys) {
    if (Machine* button = add_machine(draft, keys, Machine::Kind::button)) {
        set_drive(*button, keys, 40, 0);
        button->shootable = true;
        button->sensor = button->solids.bounds().grown(1);
        set_two_stops(*button, {}, stroke(*button, keys.facing(), keys.nonzero("lip", 4)),
                      wait_ticks(keys.nonzero("wait", 1)));
    }
}

void add_lift(LevelDraft& draft, const EntityKeys& keys) {
    Machine* lift = add_machine(draft, keys, Machine::Kind::lift);
    if (lift == nullptr) {
        return;
    }
    set_drive(*lift, keys, 150, 1);
    const Box top = lift->solids.bounds();
    const Vec3 down = -up * std::abs(keys.nonzero("height", top.size().z - 8));
    set_two_stops(*lift, down, {}, to_ticks(3));
    // The shaft, clear of its edges, so that the lift waits until a rider is well aboard.
    const Vec3 margin = flat(glm::min(top.size() / 2.0, Vec3{24}));
    lift->sensor = {Vec3{top.min.x, top.min.y, top.max.z} + margin + down, top.max - margin + up * 8.0};
    if (keys.has("targetname")) {
        // It waits at the top until a signal sends it down to work.
        lift->stops = {{.offset = {}, .wait = forever, .next = 1},
                       {.offset = down, .wait = forever, .next = 2},
                       {.offset = {}, .wait = to_ticks(3), .next = 1}};
    }
}

void add_train(LevelDraft& draft, const EntityKeys& keys) {
    Machine* train = add_machine(draft, keys, Machine::Kind::train);
    if (train == nullptr) {
        return;
    }
    set_drive(*train, keys, 100, 2);
    train->wiring.target = 0;
    std::vector<Machine::Stop> stops;
    std::map<const MapEntity*, int> visited;
    for (const MapEntity* from = &keys.entity(); const auto corner = draft.target_of({*from, draft.map.path});) {
        from = &corner->entity();
        const auto [stop, is_new] = visited.try_emplace(from, static_cast<int>(stops.size()));
        if (!stops.empty()) {
            stops.back().next = stop->second;
        }
        if (!is_new) {
            break;
        }
        // A corner marks the train's lowest corner. Until another follows, it is the end of the line.
        stops.push_back(
            {corner->origin() - train->solids.bounds().min, wait_ticks(corner->number("wait")), stop->second});
    }
    if (!stops.empty()) {
        train->stops = std::move(stops);
        train->starts_at_once = !keys.has("targetname");
    }
}

void link_doors(LevelDraft& draft) {
    std::vector<Machine>& machines = draft.level.machines;
    const std::vector<int>& doors = draft.linkable_doors;
    for (const int a : doors) {
        for (const int b : doors) {
            const auto [kept, merged] = std::minmax({machines[a].leader, machines[b].leader});
            if (kept != merged && machines[a].solids.bounds().touches(machines[b].solids.bounds())) {
                for (const int door : doors) {
                    machines[door].leader = machines[door].leader == merged ? kept : machines[door].leader;
                }
            }
        }
    }
    // One leaf that waits for a signal or a shot locks them all, but for one that takes a key.
    for (const int locked : doors) {
        for (const int door : doors) {
            if (machines[locked].sensor.empty() && machines[door].leader == machines[locked].leader &&
                !draft.key_doors.contains(door)) {
                machines[door].sensor = {};
            }
        }
    }
}

} // namespace kheper
