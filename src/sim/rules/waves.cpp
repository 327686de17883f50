#include "sim/rules/waves.hpp"

#include "sim/combat/health.hpp"
#include "sim/heroes.hpp"
#include "sim/mind/senses.hpp"
#include "sim/rules/arrivals.hpp"
#include "sim/rules/machines.hpp"
#include "sim/rules/signals.hpp"
#include "sim/rules/wave_draw.hpp"
#include "sim/space.hpp"

#include <ranges>

namespace kheper {
namespace {

class Room {
public:
    Room(const Sim& sim, int index)
        : sim_(sim), index_(index), plan_(sim.level.rooms[index]), def_(sim.defs[plan_.waves]),
          state_(sim.world.rooms[index]) {}

    void work() {
        if (state_.waves_sent > state_.waves_cleared && foes_left(sim_.world, index_) == 0) {
            end_wave();
        }
        if (!state_.running) {
            return;
        }
        count_down(state_.rest);
        if (state_.waves_sent == state_.waves_cleared && state_.rest == 0) {
            begin_wave();
        }
        call_in();
        hunt();
        state_.quiet = state_.rest > 0 ? 0 : state_.quiet + 1;
        if (state_.quiet >= def_.patience) {
            recall_stragglers();
        }
    }

private:
    [[nodiscard]] bool is_foe(const Body& body) const { return body.room == index_ && body.team == Team::enemies; }

    void announce(Event::Type type) const {
        sim_.announce(type, sim_.world.player_body(), payload::Wave{state_.waves_sent, def_.wave_count()});
    }

    void begin_wave() {
        state_.waiting = bodies_of_wave(def_, ++state_.waves_sent, sim_.world.seed);
        std::ranges::reverse(state_.waiting);
        state_.next_spawner = sim_.world.random.below(static_cast<int>(plan_.spawners.size()));
        state_.has_recalled = false;
        announce(Event::Type::wave);
    }

    void end_wave() {
        state_.running = ++state_.waves_cleared != def_.wave_count();
        if (!state_.running) {
            lock_doors(sim_, index_, false);
            set_off(sim_, plan_.when_cleared);
            announce(Event::Type::cleared);
        } else if (def_.rest > 0) {
            state_.rest = def_.rest + 1;
            announce(Event::Type::rest);
        }
    }

    /// The next in turn that takes that kind, and that is clear of the heroes if any is.
    const Place& take_spawner(DefId<BodyDef> kind) {
        const std::vector<Spawner>& spawners = plan_.spawners;
        const auto count = static_cast<int>(spawners.size());
        const DefId<BodyDef> wanted = std::ranges::count(spawners, kind, &Spawner::body) > 0 ? kind : DefId<BodyDef>{};
        const auto cost_of = [&](int passed) {
            const auto& [place, body] = spawners[(state_.next_spawner + passed) % count];
            const auto is_taken = [&](const PendingSpawn& arrival) { return arrival.place.feet == place.feet; };
            const auto is_there = [&](const Body& other) {
                return distance(other.motion.position, place.feet) < def_.clearance / 4;
            };
            const bool is_occupied = wanted && (std::ranges::any_of(sim_.world.arrivals, is_taken) ||
                                                std::ranges::any_of(sim_.world.bodies, is_there));
            const double gap = distance(place.feet, nearest_hero_body(sim_.world, place.feet).motion.position);
            return std::tuple(body != wanted, is_occupied, gap < def_.clearance);
        };
        const int chosen = (state_.next_spawner + std::ranges::min(std::views::iota(0, count), {}, cost_of)) % count;
        state_.next_spawner = wanted ? state_.next_spawner : (chosen + 1) % count;
        return spawners[chosen].place;
    }

    void call_in() {
        if (state_.waiting.empty()) {
            return;
        }
        const std::ptrdiff_t places = def_.most_at_once - (foes_left(sim_.world, index_) - std::ssize(state_.waiting));
        for (int called = 0; called < places && !state_.waiting.empty(); ++called) {
            expect_arrival(sim_, {.body = state_.waiting.back(),
                                  .place = take_spawner(state_.waiting.back()),
                                  .wait = def_.warning + called * def_.stagger,
                                  .room = index_});
            state_.waiting.pop_back();
            state_.quiet = 0;
        }
    }

    /// A wave always knows where the nearest hero is, so that nobody has to go looking for the last of it.
    void hunt() const {
        constexpr Ticks beat = 2 * ticks_per_second;
        for (Body& body : sim_.world.bodies) {
            if (is_foe(body) && is_on_beat(sim_.world, body, beat)) {
                alarm(sim_, body, nearest_hero_body(sim_.world, body.motion.position));
            }
        }
    }

    [[nodiscard]] bool is_hidden_from_all(const Body& body) const {
        return std::ranges::all_of(sim_.world.heroes(), [&](const Player& hero) {
            const Body& seer = sim_.world.body_of(hero);
            const Vec3 eye = eye_of(seer, sim_.defs);
            return !seer.alive() || cast_at_level(sim_.level, sim_.world, eye, box_of(body, sim_.defs).centre() - eye,
                                                  contents::stops_shots);
        });
    }

    /// When a crowd is left and a hero is well above all of it, it is not the crowd that is stuck.
    [[nodiscard]] bool is_hero_hiding() const {
        constexpr int most_stragglers = 3;
        constexpr double perch = 100;
        const auto is_level_with_hero = [&](const Body& body) {
            const Vec3& feet = body.motion.position;
            return is_foe(body) && body.motion.grounded &&
                   nearest_hero_body(sim_.world, feet).motion.position.z < feet.z + perch;
        };
        return foes_left(sim_.world, index_) > most_stragglers &&
               std::ranges::none_of(sim_.world.bodies, is_level_with_hero);
    }

    /// They come again from a spawner. If that brings no fight either, they are let go.
    void recall_stragglers() {
        const bool is_last_call = std::exchange(state_.has_recalled, true) && !is_hero_hiding();
        state_.quiet = 0;
        for (Body& body : sim_.world.bodies) {
            // A rider goes with its carrier, which comes back with new ones.
            const Body* carrier = sim_.world.find(body.mount.carrier);
            if (is_foe(body) && !is_in_hack(sim_.world, body) && sim_.world.player_in(body.id) == nullptr &&
                (carrier != nullptr ? !carrier->alive() : is_hidden_from_all(body))) {
                state_.waiting.insert(state_.waiting.end(), is_last_call || carrier != nullptr ? 0 : 1, body.def);
                kill(sim_, body, BodyId::none, Event::Type::recall);
            }
        }
    }

    const Sim& sim_;
    int index_;
    const WaveRoom& plan_;
    const WaveDef& def_;
    RoomState& state_;
};

} // namespace

int foes_left(const World& world, int room) {
    const auto is_foe = [&](const Body& body) {
        return body.room == room && (body.team == Team::enemies || body.timers.charm > 0) && body.alive();
    };
    return static_cast<int>(std::ssize(world.rooms[room].waiting) +
                            std::ranges::count(world.arrivals, room, &PendingSpawn::room) +
                            std::ranges::count_if(world.bodies, is_foe));
}

void note_blow(World& world, const Body& body) {
    if (body.room >= 0 && body.team == Team::enemies) {
        world.rooms[body.room].quiet = 0;
        world.rooms[body.room].has_recalled = false;
    }
}

void start_waves(const Sim& sim, int room) {
    RoomState& state = sim.world.rooms[room];
    if (state.waves_sent == 0) {
        state.running = true;
        lock_doors(sim, room, true);
    }
}

void work_waves(const Sim& sim) {
    for (int index = 0; index < std::ssize(sim.world.rooms); ++index) {
        if (sim.world.rooms[index].running) {
            Room(sim, index).work();
        }
    }
}

} // namespace kheper
