#include "workbench/documents/outline.hpp"

#include "defs/palette.hpp"
#include "sim/combat/effects/kinds.hpp"
#include "workbench/documents/toml_splice.hpp"

#include <fmt/format.h>

#include <map>
#include <optional>

namespace kheper {
namespace {

using NodeKind = FieldNode::Kind;

std::vector<std::string> needed_entries(const FieldNode& table) {
    std::vector<std::string> entries;
    for (const FieldNode& field : table.children) {
        if (field.is_needed && field.kind == NodeKind::list) {
            entries.push_back(fmt::format("{} = [{}]", field.key, field.blanks.front().toml));
        } else if (field.is_needed) {
            entries.push_back(fmt::format("{} = {}", field.key, toml_of(field.value)));
        }
    }
    return entries;
}

FieldNode::Blank blank_of(std::string label, const FieldNode& table) {
    const std::vector<std::string> entries = needed_entries(table);
    return {std::move(label), entries.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(entries, ", "))};
}

class OutlineFields final : public Fields {
public:
    explicit OutlineFields(const Defs& defs) : names_(names_in(defs)) {}

    FieldNode gather(const std::function<void()>& inner) {
        FieldNode outer = std::exchange(table_, {});
        inner();
        return std::exchange(table_, std::move(outer));
    }

    void number(Key key, double& value, Range range, Help help) override {
        add_number(NodeKind::number, key, value, range, help);
    }
    void count(Key key, int& value, Range range, Help help) override {
        add_number(NodeKind::count, key, value, range, help);
    }
    void duration(Key key, Ticks& value, Help help) override {
        add_number(NodeKind::number, key, std::round(to_seconds(value) * 1000) / 1000, ranges::seconds, help);
    }
    void flag(Key key, bool& value, Help help) override { add(NodeKind::flag, key, value, help); }
    void title(std::string& value) override { add(NodeKind::text, "title", value, "The name that the player sees."); }
    void text(Key key, std::string& value, Help help) override { add(NodeKind::text, key, value, help); }
    void words(Key key, std::vector<std::string>& value, Help help) override { add(NodeKind::words, key, value, help); }
    void colour(Key key, Colour& value, Help help) override { add(NodeKind::colour, key, value, help); }

    void vector(Key key, Vec3& value, Range range, Help help) override {
        const Vec3 allowed = glm::clamp(value, range.least, range.most);
        add(NodeKind::vector, key, allowed, help, range).is_needed = allowed != value;
    }
    void points(Key key, std::vector<Vec2>& value, Range range, Help help) override {
        add(NodeKind::points, key, value, help, range);
    }
    void curve(Key key, Curve& value, Range range, Help help) override {
        add(NodeKind::curve, key, value.points, help, range);
    }

    void pick(Key key, int& index, Names names, Need need, Help help) override {
        const bool is_chosen = index >= 0 && index < std::ssize(names);
        FieldNode& node = add(NodeKind::pick, key, is_chosen ? names[index] : std::string(), help);
        node.choices.assign(names.begin(), names.end());
        node.is_needed = need == Need::required;
        if (node.is_needed && !is_chosen && !names.empty()) {
            node.value = names.front();
        }
    }

    void effects(Key key, EffectList& value, Help help) override {
        FieldNode list{.kind = NodeKind::list, .key = std::string(key), .help = std::string(help)};
        for (const EffectKind& kind : effect_kinds()) {
            list.blanks.push_back(blank_of(std::string(kind.name), effect_table(kind, *kind.make())));
        }
        for (const std::shared_ptr<Effect>& effect : value) {
            const auto is_its_kind = [&given = *effect](const EffectKind& kind) {
                const std::shared_ptr<Effect> made = kind.make();
                const Effect& sample = *made;
                return typeid(sample) == typeid(given);
            };
            FieldNode& table =
                list.children.emplace_back(effect_table(*std::ranges::find_if(effect_kinds(), is_its_kind), *effect));
            table.children.erase(table.children.begin()); // Another kind has other fields, so it is another effect.
        }
        table_.children.push_back(std::move(list));
    }

    void group(Key key, Help help, const std::function<void()>& inner) override {
        FieldNode table = gather(inner);
        table.key = key;
        table.help = help;
        table_.children.push_back(std::move(table));
    }

    void require(bool holds, Key key, std::string_view /*cause*/) override {
        const auto field = std::ranges::find(table_.children, key, &FieldNode::key);
        if (holds || field == table_.children.end()) {
            return;
        }
        if (field->kind == NodeKind::number || field->kind == NodeKind::count) {
            field->value = std::clamp(1.0, field->range.least, field->range.most);
        } else if (field->kind == NodeKind::pick && !field->choices.empty()) {
            field->value = field->choices.back();
        } else if (field->kind == NodeKind::text) {
            field->value = std::string("unnamed");
        } else if (field->kind != NodeKind::list) {
            return;
        }
        field->is_needed = true;
    }

protected:
    void pick_word(Key key, int& index, Names names, Need need, Help help) override {
        const bool is_preset = table_.children.empty() && preset_kind_;
        if (is_preset) {
            index = std::exchange(preset_kind_, std::nullopt).value_or(index);
        }
        pick(key, index, names, is_preset ? Need::required : need, help);
    }

    void link_to(Key key, std::string_view folder, DefKey& value, Need need, Help help) override {
        std::vector<std::string> names(names_.at(folder).begin(), names_.at(folder).end());
        int index = value.index;
        if (need == Need::optional) {
            names.insert(names.begin(), "none");
            ++index;
        }
        pick(key, index, names, need, help);
    }

    void tables(Key key, Help help, std::size_t size, const WithIndex& resize, const WithIndex& each) override {
        resize(size + 1);
        add_tables(NodeKind::list, key, help, size, each);
        resize(size);
    }

    void named_tables(Key key, std::vector<std::string>& names, Help help, const WithIndex& each) override {
        const std::size_t size = names.size();
        FieldNode named{.kind = NodeKind::named, .key = std::string(key), .help = std::string(help)};
        for (std::size_t index = 0; index < size; ++index) {
            named.children.push_back(gather([&] { each(index); }));
            named.children.back().key = names[index];
        }
        names.emplace_back();
        named.blanks = {blank_of("", gather([&] { each(size); }))};
        names.pop_back();
        table_.children.push_back(std::move(named));
    }

private:
    FieldNode& add(NodeKind kind, Key key, FieldNode::Value value, Help help, Range range = {}) {
        return table_.children.emplace_back(
            FieldNode{kind, std::string(key), std::string(help), range, std::move(value)});
    }

    void add_number(NodeKind kind, Key key, double value, Range range, Help help) {
        const bool is_needed = value < range.least || value > range.most;
        add(kind, key, is_needed ? std::clamp(1.0, range.least, range.most) : value, help, range).is_needed = is_needed;
    }

    /// There must be a blank one after the last.
    void add_tables(NodeKind kind, Key key, Help help, std::size_t size, const WithIndex& each) {
        FieldNode list{.kind = kind, .key = std::string(key), .help = std::string(help)};
        for (std::size_t index = 0; index < size; ++index) {
            list.children.push_back(gather([&] { each(index); }));
        }
        list.blanks = blanks_for(key, [&] { each(size); });
        table_.children.push_back(std::move(list));
    }

    /// One of each kind for a brain's actions and conditions, since each kind needs other fields.
    std::vector<FieldNode::Blank> blanks_for(Key key, const std::function<void()>& declare_blank) {
        if (const auto known = blanks_by_kind_.find(key); known != blanks_by_kind_.end()) {
            return known->second;
        }
        const FieldNode plain = gather(declare_blank);
        if (plain.children.empty() || (plain.children.front().key != "do" && plain.children.front().key != "when")) {
            return {blank_of("", plain)};
        }
        std::vector<FieldNode::Blank> blanks;
        for (const std::string& kind : plain.children.front().choices) {
            preset_kind_ = static_cast<int>(blanks.size());
            blanks.push_back(blank_of(kind, gather(declare_blank)));
        }
        return blanks_by_kind_[std::string(key)] = std::move(blanks);
    }

    FieldNode effect_table(const EffectKind& kind, Effect& effect) {
        FieldNode table = gather([&] {
            add(NodeKind::pick, "kind", std::string(kind.name), "").is_needed = true;
            effect.declare(*this);
        });
        table.key = kind.name;
        table.help = kind.help;
        return table;
    }

    std::map<std::string_view, std::span<const std::string>> names_;
    FieldNode table_;
    std::optional<int> preset_kind_; ///< For the first choice of the next table.
    std::map<std::string, std::vector<FieldNode::Blank>, std::less<>> blanks_by_kind_;
};

std::string toml_text(double number) {
    return fmt::format("{}", number + 0.0); // Never -0.
}
std::string toml_text(bool flag) {
    return flag ? "true" : "false";
}
std::string toml_text(const std::string& text) {
    return quoted_text(text);
}
std::string toml_text(const Vec2& point) {
    return fmt::format("[{}, {}]", toml_text(point.x), toml_text(point.y));
}
std::string toml_text(const Vec3& point) {
    return fmt::format("[{}, {}, {}]", toml_text(point.x), toml_text(point.y), toml_text(point.z));
}
template <class Item>
std::string toml_text(const std::vector<Item>& items) {
    std::vector<std::string> texts(items.size());
    std::ranges::transform(items, texts.begin(), [](const Item& item) { return toml_text(item); });
    return fmt::format("[{}]", fmt::join(texts, ", "));
}

} // namespace

std::map<std::string_view, std::span<const std::string>> names_in(const Defs& defs) {
    std::map<std::string_view, std::span<const std::string>> names;
    std::apply([&](const auto&... tables) { ((names[tables.folder] = tables.names), ...); }, defs.tables);
    return names;
}

FieldNode outline_of(const Defs& defs, const DefName& def) {
    OutlineFields fields(defs);
    const auto declare_on = [&]<class Def>(const DefTable<Def>& table) {
        if (Def::folder == def.folder) {
            Def copy = defs[table.find(def.name)];
            declare(fields, copy);
        }
    };
    return fields.gather([&] { std::apply([&](const auto&... tables) { (declare_on(tables), ...); }, defs.tables); });
}

std::string toml_of(const FieldNode::Value& value) {
    return std::visit([](const auto& each) { return toml_text(each); }, value);
}

} // namespace kheper
