#include "replay/hashed_fields.hpp"

#include "sim/combat/effects/kinds.hpp"

#include <set>

namespace kheper {
namespace {

/// Turns each declared field into one number, made of its path and its value.
class FieldHashes : public Fields {
public:
    void number(Key key, double& value, Range /*range*/, Help /*help*/) override { add(key, value); }
    void count(Key key, int& value, Range /*range*/, Help /*help*/) override { add(key, value); }
    void duration(Key key, Ticks& value, Help /*help*/) override { add(key, value); }
    void flag(Key key, bool& value, Help /*help*/) override { add(key, value); }
    void text(Key key, std::string& value, Help /*help*/) override { add(key, value); }
    void words(Key key, std::vector<std::string>& value, Help /*help*/) override { add(key, value); }
    void vector(Key key, Vec3& value, Range /*range*/, Help /*help*/) override { add(key, value); }
    void colour(Key key, Colour& value, Help /*help*/) override { add(key, value); }
    void points(Key key, std::vector<Vec2>& value, Range /*range*/, Help /*help*/) override { add(key, value); }
    void pick(Key key, int& index, Names /*names*/, Need /*need*/, Help /*help*/) override { add(key, index); }
    void group(Key key, Help /*help*/, const std::function<void()>& inner) override { within(key, inner); }
    void title(std::string& /*value*/) override {}
    void require(bool /*holds*/, Key /*key*/, std::string_view /*cause*/) override {}
    void outside_play(const std::function<void()>& /*inner*/) override {}

    /// A definition or an effect is the same wherever it is named from.
    void from_top(Key kind, const std::function<void()>& inner) {
        const std::uint64_t outer = std::exchange(path_, hash_text(kind));
        inner();
        path_ = outer;
    }

protected:
    virtual void take(std::uint64_t field) = 0;

    void pick_word(Key key, int& index, Names names, Need /*need*/, Help /*help*/) override { add(key, names[index]); }

    template <class Value>
    void add(Key key, const Value& value) {
        take(hash_of_all(path_, hash_text(key), value));
    }

    void within(Key key, const std::function<void()>& inner) {
        const std::uint64_t outer = std::exchange(path_, hash_of_all(path_, hash_text(key)));
        inner();
        path_ = outer;
    }

private:
    std::uint64_t path_ = 0;
};

/// Every field that there is, at its initial value.
class InitialFields final : public FieldHashes {
public:
    InitialFields() {
        const auto add_blank = [&]<class Def>(const DefTable<Def>& /*kind*/) {
            Def blank;
            from_top(Def::folder, [&] { declare(*this, blank); });
        };
        std::apply([&](const auto&... tables) { (add_blank(tables), ...); }, Defs{}.tables);
        for (const EffectKind& kind : effect_kinds()) {
            from_top(kind.name, [&] { kind.make()->declare(*this); });
        }
    }

    [[nodiscard]] bool has(std::uint64_t field) const { return fields_.contains(field); }

    void effects(Key /*key*/, EffectList& /*value*/, Help /*help*/) override {}

protected:
    void take(std::uint64_t field) override { fields_.insert(field); }
    void link_to(Key /*key*/, std::string_view /*folder*/, DefKey& /*value*/, Need /*need*/, Help /*help*/) override {}

    void tables(Key key, Help /*help*/, std::size_t /*size*/, const WithIndex& resize, const WithIndex& each) override {
        resize(1);
        within(key, [&] { each(0); });
    }

    void named_tables(Key key, std::vector<std::string>& names, Help /*help*/, const WithIndex& each) override {
        names = {""};
        within(key, [&] { each(0); });
    }

private:
    std::set<std::uint64_t> fields_;
};

class ActingFields final : public FieldHashes {
public:
    explicit ActingFields(const Defs& defs) : defs_(defs) {}

    [[nodiscard]] std::uint64_t digest() const { return hasher_.digest(); }

    /// Each definition's fields are added once.
    void reach(std::string_view folder, DefKey key) {
        hasher_.add(key);
        if (!key || !reached_.emplace(folder, key.index).second) {
            return;
        }
        const auto reach_in = [&]<class Def>(const DefTable<Def>& table) {
            if (Def::folder == folder) {
                Def copy = table.defs[key.index];
                from_top(folder, [&] { declare(*this, copy); });
            }
        };
        std::apply([&](const auto&... tables) { (reach_in(tables), ...); }, defs_.tables);
    }

    void feature(Key key, bool& enabled, Help help, const std::function<void()>& inner) override {
        if (enabled) {
            Fields::feature(key, enabled, help, inner);
        }
    }

    void effects(Key key, EffectList& value, Help /*help*/) override {
        for (const std::shared_ptr<Effect>& effect : value) {
            add(key, effect->kind);
            from_top(effect->kind, [&] { effect->declare(*this); });
        }
    }

protected:
    void take(std::uint64_t field) override {
        static const InitialFields initial;
        if (!initial.has(field)) {
            hasher_.add(field);
        }
    }

    void link_to(Key key, std::string_view folder, DefKey& value, Need /*need*/, Help /*help*/) override {
        if (value) {
            add(key, value);
            reach(folder, value);
        }
    }

    void tables(Key key, Help /*help*/, std::size_t size, const WithIndex& /*resize*/, const WithIndex& each) override {
        for (std::size_t index = 0; index < size; ++index) {
            add(key, index);
            within(key, [&] { each(index); });
        }
    }

    void named_tables(Key key, std::vector<std::string>& names, Help help, const WithIndex& each) override {
        tables(key, help, names.size(), {}, each);
    }

private:
    const Defs& defs_;
    Hasher hasher_;
    std::set<std::pair<std::string_view, int>> reached_;
};

} // namespace

std::uint64_t hash_of_defs(const Defs& defs, std::span<const DefRef> roots) {
    ActingFields fields(defs);
    for (const DefRef& root : roots) {
        fields.reach(root.folder, root.key);
    }
    return fields.digest();
}

} // namespace kheper
