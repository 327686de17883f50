#include "defs/toml_fields.hpp"

#include "core/suggestions.hpp"
#include "core/text.hpp"
#include "defs/defs.hpp"
#include "defs/palette.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

constexpr std::size_t longest_array = 256;

Need need_of(double initial, Range range) {
    return initial < range.least || initial > range.most ? Need::required : Need::optional;
}

double number_in(const toml::node& node, std::string_view key, Range range) {
    const std::optional<double> value = node.value<double>();
    if (!value) {
        refuse(node.source(), fmt::format("'{}' must be a number, with no quotes", key));
    }
    if (std::isnan(*value) || need_of(*value, range) == Need::required) {
        refuse(node.source(), fmt::format("'{}' is {}, but must be from {} to {}{}{}", key, *value, range.least,
                                          range.most, range.unit.empty() ? "" : " ", range.unit));
    }
    return *value;
}

const std::string& text_in(const toml::node& node, std::string_view key) {
    if (!node.is_string()) {
        refuse(node.source(), fmt::format("'{}' must be text in quotes", key));
    }
    return node.as_string()->get();
}

const toml::array& array_in(const toml::node& node, std::string_view key) {
    if (!node.is_array() || node.as_array()->size() > longest_array) {
        refuse(node.source(), fmt::format("'{}' must be a list of at most {} in brackets", key, longest_array));
    }
    return *node.as_array();
}

const toml::table* table_in(const toml::node& node, std::string_view key) {
    if (!node.is_table()) {
        refuse(node.source(), fmt::format("'{}' must be a table of keys and values", key));
    }
    return node.as_table();
}

template <int Size>
glm::vec<Size, double> numbers_in(const toml::node& node, std::string_view key, Range range) {
    if (!node.is_array() || node.as_array()->size() != Size) {
        refuse(node.source(), fmt::format("'{}' needs {} numbers in brackets here", key, Size));
    }
    glm::vec<Size, double> numbers{};
    for (int i = 0; i < Size; ++i) {
        numbers[i] = number_in((*node.as_array())[i], key, range);
    }
    return numbers;
}

} // namespace

void TomlFields::read(const Lineage& lineage, const std::function<void()>& declare_all) {
    const auto read_all = [&] {
        within(lineage, "", [&] {
            find("extends");
            declare_all();
        });
    };
    const Result<void> read = catching(read_all);
    if (stray_) {
        // Once more, to learn where else the key could go. That is too slow to do for every file.
        lists_keys_ = true;
        std::ignore = catching(read_all);
        refuse(stray_->where, cause_for(*stray_));
    }
    or_throw(read);
    if (doubt_) {
        throw BadInput(*doubt_);
    }
}

std::string TomlFields::cause_for(const StrayKey& stray) const {
    std::vector<std::string> homes;
    for (const auto& [table, key] : all_declared_) {
        if (key == stray.key) {
            homes.push_back(table.empty() ? fmt::format("'{}' at the top of the file, above any [table]", key)
                                          : fmt::format("'{}{}'", table, key));
        }
    }
    if (homes.empty()) {
        return unknown_name("key", stray.key, stray.declared);
    }
    const std::optional<std::string> nearest = nearest_to(stray.key, stray.declared);
    return fmt::format("unknown key {}; it belongs under another table: {}{}", in_quotes(stray.table + stray.key),
                       fmt::join(homes, " or "), nearest ? fmt::format(". Here, the nearest is '{}'", *nearest) : "");
}

void TomlFields::within(Lineage tables, Key key, const std::function<void()>& inner) {
    const toml::source_region start = tables.empty() ? scope_.start : tables.front()->source();
    std::string path = key.empty() ? "" : fmt::format("{}{}.", scope_.path, key);
    Scope outer = std::exchange(scope_, Scope{std::move(tables), std::move(path), start, {}});
    inner();
    for (const toml::table* table : scope_.tables) {
        for (const auto& [written, value] : *table) {
            if (!stray_ && std::ranges::find(scope_.declared, written.str()) == scope_.declared.end()) {
                stray_ = {written.source(), scope_.path, std::string(written.str()), scope_.declared};
            }
        }
    }
    scope_ = std::move(outer);
}

const toml::node* TomlFields::find(Key key, Need need) {
    scope_.declared.emplace_back(key);
    if (lists_keys_) {
        all_declared_.emplace(scope_.path, key);
    }
    for (const toml::table* table : scope_.tables) {
        if (const toml::node* node = table->get(key)) {
            return node;
        }
    }
    require(need == Need::optional, key, "is missing");
    return nullptr;
}

void TomlFields::require(bool holds, Key key, std::string_view cause) {
    if (holds || doubt_) {
        return;
    }
    // The fault is the newest file's, even where the key itself is inherited.
    const toml::node* node = scope_.tables.empty() ? nullptr : scope_.tables.front()->get(key);
    const toml::source_region& where = node != nullptr ? node->source() : scope_.start;
    doubt_ = Error{where.path ? *where.path : name_, static_cast<int>(where.begin.line),
                   fmt::format("'{}{}' {}", scope_.path, key, cause)};
}

void TomlFields::title(std::string& value) {
    find("title");
    // A mod's changes to a definition keep its title, but a new one that extends it is another thing.
    const auto titled = std::ranges::find_if(scope_.tables, [&](const toml::table* file) {
        return file->contains("title") && Path(*file->source().path).stem() == name_;
    });
    value = titled != scope_.tables.end() ? text_in(*(*titled)->get("title"), "title") : name_;
}

void TomlFields::number(Key key, double& value, Range range, Help /*help*/) {
    if (const toml::node* node = find(key, need_of(value, range))) {
        value = number_in(*node, key, range);
    }
}

void TomlFields::count(Key key, int& value, Range range, Help help) {
    double written = value;
    number(key, written, range, help);
    require(written == std::floor(written), key, "must be a whole number");
    value = static_cast<int>(written);
}

void TomlFields::duration(Key key, Ticks& value, Help help) {
    double seconds = to_seconds(value);
    number(key, seconds, ranges::seconds, help);
    value = to_ticks(seconds);
}

void TomlFields::flag(Key key, bool& value, Help /*help*/) {
    if (const toml::node* node = find(key)) {
        if (!node->is_boolean()) {
            refuse(node->source(), fmt::format("'{}' must be true or false, with no quotes", key));
        }
        value = node->as_boolean()->get();
    }
}

void TomlFields::text(Key key, std::string& value, Help /*help*/) {
    if (const toml::node* node = find(key)) {
        value = text_in(*node, key);
    }
}

void TomlFields::words(Key key, std::vector<std::string>& value, Help /*help*/) {
    if (const toml::node* node = find(key)) {
        value.clear();
        for (const toml::node& word : array_in(*node, key)) {
            value.push_back(text_in(word, key));
        }
    }
}

void TomlFields::vector(Key key, Vec3& value, Range range, Help /*help*/) {
    if (const toml::node* node = find(key, need_of(value.x, range))) {
        value = numbers_in<3>(*node, key, range);
    }
}

void TomlFields::colour(Key key, Colour& value, Help /*help*/) {
    if (const toml::node* node = find(key)) {
        const std::string& text = text_in(*node, key);
        const std::optional<Colour> colour = parse_colour(text);
        if (!colour) {
            refuse(node->source(), unknown_name("colour", text, palette_names()) + ", or write \"#rrggbb\"");
        }
        value = *colour;
    }
}

void TomlFields::points(Key key, std::vector<Vec2>& value, Range range, Help /*help*/) {
    if (const toml::node* node = find(key)) {
        value.clear();
        for (const toml::node& point : array_in(*node, key)) {
            value.push_back(numbers_in<2>(point, key, range));
        }
    }
}

void TomlFields::pick(Key key, int& index, Names names, Need need, Help /*help*/) {
    if (const toml::node* node = find(key, need)) {
        const std::string& name = text_in(*node, key);
        index = key_among(names, name).index;
        if (index < 0) {
            refuse(node->source(), unknown_name(fmt::format("'{}' value", key), name, names));
        }
    }
}

void TomlFields::link_to(Key key, std::string_view folder, DefKey& value, Need need, Help /*help*/) {
    if (const toml::node* node = find(key, need)) {
        const std::string& name = text_in(*node, key);
        const std::vector<std::string> names = files_.names(folder);
        value = key_among(names, name);
        if (!value && (name != "none" || need == Need::required)) {
            refuse(node->source(), no_such_definition(folder, name, names));
        }
    }
}

void TomlFields::effects(Key key, EffectList& value, Help help) {
    std::vector<std::string> names(kinds_.size());
    std::ranges::transform(kinds_, names.begin(), &EffectKind::name);
    list(key, value, help, [&](std::shared_ptr<Effect>& effect) {
        int kind = -1;
        pick("kind", kind, names, Need::optional, help);
        if (kind < 0) {
            refuse(scope_.start, "an effect needs a 'kind'");
        }
        effect = kinds_[kind].make();
        effect->kind = kinds_[kind].name;
        effect->declare(*this);
    });
}

void TomlFields::group(Key key, Help /*help*/, const std::function<void()>& inner) {
    find(key);
    Lineage tables;
    for (const toml::table* table : scope_.tables) {
        if (const toml::node* node = table->get(key)) {
            tables.push_back(table_in(*node, key));
        }
    }
    within(std::move(tables), key, inner);
}

void TomlFields::tables(Key key, Help /*help*/, std::size_t /*size*/, const WithIndex& resize, const WithIndex& each) {
    if (const toml::node* node = find(key)) {
        const toml::array& items = array_in(*node, key);
        resize(items.size());
        for (std::size_t i = 0; i < items.size(); ++i) {
            within({table_in(items[i], key)}, key, [&] { each(i); });
        }
    }
}

void TomlFields::named_tables(Key key, std::vector<std::string>& names, Help help, const WithIndex& each) {
    group(key, help, [&] {
        std::set<std::string> written;
        for (const toml::table* table : scope_.tables) {
            for (const auto& [name, value] : *table) {
                written.emplace(name.str());
            }
        }
        if (written.size() > longest_array) {
            refuse(scope_.start, fmt::format("'{}' has more than {} tables", key, longest_array));
        }
        names.assign(written.begin(), written.end());
        for (std::size_t i = 0; i < names.size(); ++i) {
            group(names[i], help, [&] { each(i); });
        }
    });
}

} // namespace kheper
