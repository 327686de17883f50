#include "field.hpp"
#include "sim/move/move_body.hpp"
#include "support/shipped.hpp"

namespace kheper {
namespace {

/// The game's own `move_body`, with every move enabled. The peers' runners pass through each other, and so do these
/// unless they `Jostle`.
template <bool Jostle>
class KheperMover {
public:
    explicit KheperMover(const Field& field) : field_(field), level_(field.level()) {
        for (const Vec3& feet : field.starts) {
            add_body(world_, *defs_, defs_->rules.spirit, {feet});
        }
        scratch_.nearby.resize(world_.bodies.size());
    }

    void tick(Ticks tick) {
        const Sim sim{level_, *defs_, world_, scratch_, events_};
        events_.clear();
        if constexpr (Jostle) {
            sim.recount_bodies();
        }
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

BENCHMARK(measure<KheperMover<false>>)->Name("Mover/Kheper")->Unit(benchmark::kMillisecond);
BENCHMARK(measure<KheperMover<true>>)->Name("Mover/KheperJostling")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kheper
