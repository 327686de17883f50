// What happens where a shot lands. The kinds are the simulation's: each is one file in sim/combat/effects/, which
// declares its own fields. Definitions only hold them.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace kheper {

class Fields;
struct Hit;
struct Sim;

class Effect {
public:
    virtual ~Effect() = default;

    std::string_view kind; ///< Its EffectKind's name.

    virtual void declare(Fields& fields) = 0;
    virtual void apply(const Sim& sim, const Hit& hit) const = 0;
    /// The health that a direct hit takes, for the table of kits.
    [[nodiscard]] virtual double harm() const { return 0; }
    /// How far around the place hit it acts, for the gizmos.
    [[nodiscard]] virtual double radius() const { return 0; }
    /// For the tester, a copy that moves a body that many times less far. Null if it sets no distance of its own.
    [[nodiscard]] virtual std::shared_ptr<Effect> with_less_reach(double /*factor*/) const { return nullptr; }
};

using EffectList = std::vector<std::shared_ptr<Effect>>;

struct EffectKind {
    std::string_view name;
    std::string_view help;
    std::shared_ptr<Effect> (*make)();
};

using EffectKinds = std::span<const EffectKind>;

template <class Kind>
std::shared_ptr<Effect> make_effect() {
    return std::make_shared<Kind>();
}

} // namespace kheper
