#pragma once

#include "defs/def_files.hpp"
#include "defs/fields.hpp"

#include <optional>
#include <set>

namespace kheper {

/// Fills declared fields from TOML. Throws BadInput for a wrong type, a value out of range, a dangling name or a key
/// that nothing declared. Tables merge along the lineage key by key; an array is replaced whole.
class TomlFields final : public Fields {
public:
    TomlFields(const DefFiles& files, std::string name, EffectKinds kinds = {})
        : files_(files), name_(std::move(name)), kinds_(kinds) {}

    void read(const Lineage& lineage, const std::function<void()>& declare_all);

    void title(std::string& value) override;
    void number(Key key, double& value, Range range, Help help) override;
    void count(Key key, int& value, Range range, Help help) override;
    void duration(Key key, Ticks& value, Help help) override;
    void flag(Key key, bool& value, Help help) override;
    void text(Key key, std::string& value, Help help) override;
    void words(Key key, std::vector<std::string>& value, Help help) override;
    void vector(Key key, Vec3& value, Range range, Help help) override;
    void colour(Key key, Colour& value, Help help) override;
    void points(Key key, std::vector<Vec2>& value, Range range, Help help) override;
    void pick(Key key, int& index, Names names, Need need, Help help) override;
    void effects(Key key, EffectList& value, Help help) override;
    void group(Key key, Help help, const std::function<void()>& inner) override;
    void require(bool holds, Key key, std::string_view cause) override;

protected:
    void link_to(Key key, std::string_view folder, DefKey& value, Need need, Help help) override;
    void tables(Key key, Help help, std::size_t size, const WithIndex& resize, const WithIndex& each) override;
    void named_tables(Key key, std::vector<std::string>& names, Help help, const WithIndex& each) override;

private:
    struct Scope {
        Lineage tables;
        std::string path; ///< The keys that lead here, each with its dot.
        toml::source_region start;
        std::vector<std::string> declared;
    };

    /// One that is written, and that its table does not declare.
    struct StrayKey {
        toml::source_region where;
        std::string table;
        std::string key;
        std::vector<std::string> declared;
    };

    [[nodiscard]] std::string cause_for(const StrayKey& stray) const;
    void within(Lineage tables, Key key, const std::function<void()>& inner);
    const toml::node* find(Key key, Need need = Need::optional);

    const DefFiles& files_;
    std::string name_;
    EffectKinds kinds_;
    Scope scope_;
    std::optional<StrayKey> stray_;
    bool lists_keys_ = false;
    std::set<std::pair<std::string, std::string>> all_declared_; ///< Each key, after its table's path.
    /// Held back until the keys are checked, since a misspelt key explains a missing one.
    std::optional<Error> doubt_;
};

} // namespace kheper
