#include "field.hpp"
#include "level/load.hpp"
#include "sim/move/move_body.hpp"
#include "support/map_text.hpp"
#include "support/shipped.hpp"

namespace kheper {
namespace {

Level level_of(const Field& field) {
    std::string brushes = block(Field::floor.min, Field::floor.max);
    for (const auto& [bounds, is_ramp] : field.obstacles) {
        brushes += is_ramp ? ramp(bounds.min, bounds.max) : block(bounds.min, bounds.max);
    }
    return or_throw(level_from_text(map_of(brushes), "field.map", *shipped_defs()));
}

/// The game's own `move_body`, with every move enabled. Unlike the peers', these runners also collide with each other.
class KheperMover {
public:
    explicit KheperMover(const Field& field) : field_(field), level_(level_of(field)) {
        for (const Vec3& feet : field.starts) {
            add_body(world_, *defs_, defs_->rules.spirit, {feet});
        }
    }

    void tick(Ticks tick) {
        const Sim sim{level_, *defs_, world_, scratch_, events_};
        events_.clear();
        sim.recount_bodies();
        for (int runner = 0; runner < Field::runners; ++runner) {
            world_.bodies[runner].obey(field_.command(tick, runner));
            move_body(sim, world_.bodies[runner]);
        }
    }

    [[nodiscard]] Vec3 position(int runner) const { return world_.bodies[runner].motion.position; }
    [[nodiscard]] bool is_grounded(int runner) const { return world_.bodies[runner].motion.grounded; }

private:
    const Field& field_;
    std::shared_ptr<const Defs> defs_ = shipped_defs();
    Level level_;
    World world_;
    Scratch scratch_;
    Events events_;
};

BENCHMARK(measure<KheperMover>)->Name("Kheper")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kheper
