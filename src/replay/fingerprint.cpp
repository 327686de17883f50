#include "replay/fingerprint.hpp"

#include "core/hash.hpp"
#include "sim/step.hpp"

#include <set>

namespace kheper {
namespace {

/// Hashes the declared fields of a definition, and of each that it names, once.
class HashedFields final : public Fields {
public:
    HashedFields(const Defs& defs, Hasher& hasher) : defs_(defs), hasher_(hasher) {}

    template <class Def>
    void reach(DefId<Def> id) {
        hasher_.add(id);
        if (id && reached_.emplace(Def::folder, id.index).second) {
            Def copy = defs_[id];
            declare(*this, copy);
        }
    }

    void number(Key key, double& value, Range /*range*/, Help /*help*/) override { add(key, value); }
    void count(Key key, int& value, Range /*range*/, Help /*help*/) override { add(key, value); }
    void duration(Key key, Ticks& value, Help /*help*/) override { add(key, value); }
    void flag(Key key, bool& value, Help /*help*/) override { add(key, value); }
    void words(Key key, std::vector<std::string>& value, Help /*help*/) override { add(key, value); }
    void vector(Key key, Vec3& value, Range /*range*/, Help /*help*/) override { add(key, value); }
    void colour(Key key, Colour& value, Help /*help*/) override { add(key, value); }
    void points(Key key, std::vector<Vec2>& value, Range /*range*/, Help /*help*/) override { add(key, value); }
    void pick(Key key, int& index, Names /*names*/, Need /*need*/, Help /*help*/) override { add(key, index); }
    void group(Key /*key*/, Help /*help*/, const std::function<void()>& inner) override { inner(); }
    void title(std::string& /*value*/) override {}
    void require(bool /*holds*/, Key /*key*/, std::string_view /*cause*/) override {}
    void outside_play(const std::function<void()>& /*inner*/) override {}

    // An effect's keys tell its kind.
    void effects(Key key, EffectList& value, Help help) override {
        list(key, value, help, [&](const std::shared_ptr<Effect>& effect) { effect->declare(*this); });
    }

protected:
    void link_to(Key /*key*/, std::string_view folder, DefKey& value, Need /*need*/, Help /*help*/) override {
        const auto reach_on = [&]<class Def>(const DefTable<Def>& /*shelf*/) {
            if (Def::folder == folder) {
                reach(DefId<Def>{value});
            }
        };
        std::apply([&](const auto&... tables) { (reach_on(tables), ...); }, defs_.tables);
    }

    void tables(Key key, Help /*help*/, std::size_t size, const WithIndex& /*resize*/, const WithIndex& each) override {
        add(key, size);
        for (std::size_t index = 0; index < size; ++index) {
            each(index);
        }
    }

    void named_tables(Key key, std::vector<std::string>& names, Help help, const WithIndex& each) override {
        tables(key, help, names.size(), {}, each);
    }

private:
    template <class Value>
    void add(Key key, const Value& value) {
        hasher_.add_all(hash_text(key), value);
    }

    const Defs& defs_;
    Hasher& hasher_;
    std::set<std::pair<std::string_view, int>> reached_;
};

/// Of a material, play knows only its grip.
void add_hulls(Hasher& hasher, const HullTree& tree, const Defs& defs) {
    const auto grip = [&](DefId<MaterialDef> material) { return material ? defs[material].friction : 1; };
    hasher.add(tree.hulls().size());
    for (const auto& [bounds, slants, materials, contents] : tree.hulls()) {
        hasher.add_all(bounds.min, bounds.max, contents, slants.size());
        for (const Slant& slant : slants) {
            hasher.add_all(slant.plane, grip(slant.material));
        }
        for (const DefId<MaterialDef> material : materials) {
            hasher.add(grip(material));
        }
    }
}

// Each entity is taken apart by name, so that a new member does not compile until it is hashed or left out here.
void add_entities(Hasher& hasher, HashedFields& fields, const Level& level, const Defs& defs) {
    hasher.add_all(level.mode, level.start, level.waypoints, level.vantages, level.props, level.rooms);
    for (const auto& [body, brain, place, wiring, respawn, line, waypoint] : level.spawns) {
        hasher.add_all(place, wiring, respawn, waypoint);
        fields.reach(body);
        fields.reach(brain);
    }
    for (const PropSpawn& spawn : level.props) {
        fields.reach(spawn.prop);
    }
    for (const WaveRoom& room : level.rooms) {
        fields.reach(room.waves);
    }
    fields.reach(level.survival);
    if (level.survival && defs[level.survival].has_shop) {
        for (const std::string& name : defs.table<UpgradeDef>().names) {
            fields.reach(defs.table<UpgradeDef>().find(name));
        }
    }
    for (const auto& [kind, volume, wiring, rest, signals_needed, dormant, shootable, keeps_speed, starts_off, toggles,
                      is_quick, amount, velocity, destination, room, number] : level.triggers) {
        hasher.add_all(kind, wiring, rest, signals_needed, dormant, shootable, keeps_speed, starts_off, toggles,
                       is_quick, amount, velocity, destination, room, number);
        add_hulls(hasher, volume, defs);
    }
    for (const auto& [kind, solids, surfaces, wiring, stops, speed, crush_damage, sensor, shootable, toggles,
                      starts_at_once, leader] : level.machines) {
        hasher.add_all(kind, wiring, stops, speed, crush_damage, sensor.min, sensor.max, shootable, toggles,
                       starts_at_once, leader);
        add_hulls(hasher, solids, defs);
    }
}

} // namespace

Fingerprint fingerprint_of(const Level& level, const Defs& defs, const StartOptions& options) {
    Hasher rules;
    HashedFields fields(defs, rules);
    rules.add_all(rules_version, difficulty_of(options, defs));
    fields.reach(defs.table<RulesDef>().find("game"));
    fields.reach(options.body_in(level));
    add_hulls(rules, level.solids, defs);
    add_hulls(rules, level.liquids, defs);
    add_entities(rules, fields, level, defs);

    Hasher navigation;
    for (const NavMesh* mesh : meshes_needed(level, defs, options.body_in(level))) {
        navigation.add(*mesh);
    }
    return {rules.digest(), navigation.digest()};
}

} // namespace kheper
