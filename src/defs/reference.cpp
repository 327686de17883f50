#include "defs/reference.hpp"

#include "defs/defs.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

class ReferenceFields final : public Fields {
public:
    template <class Def>
    std::string section(const DefTable<Def>& /*kind*/) {
        if constexpr (std::is_base_of_v<WeaponDef, Def> && !std::is_same_v<Def, GunDef>) {
            return fmt::format("\n## {}/\n\nAs `guns/`, without `ammo`.\n", Def::folder);
        }
        rows_ = fmt::format("\n## {}/\n\n{}", Def::folder, table_head);
        Def blank;
        declare(*this, blank);
        return rows_;
    }

    std::string section(EffectKinds kinds) {
        rows_ = fmt::format("\n## Effects\n\n{}", table_head);
        for (const EffectKind& kind : kinds) {
            rows_ += fmt::format("| **`kind = \"{}\"`** | | {} |\n", kind.name, kind.help);
            kind.make()->declare(*this);
        }
        return rows_;
    }

    void effects(Key key, EffectList& /*value*/, Help help) override { row(key, "list of [effects](#effects)", help); }

    void title(std::string& /*value*/) override {
        row("title", "text",
            "The name that the player sees. It defaults to the file's name, and is inherited only from a file of the "
            "same name.");
    }
    void number(Key key, double& /*value*/, Range range, Help help) override { row(key, span_of(range), help); }
    void count(Key key, int& /*value*/, Range range, Help help) override { row(key, "whole, " + span_of(range), help); }
    void duration(Key key, Ticks& /*value*/, Help help) override { row(key, "seconds", help); }
    void flag(Key key, bool& /*value*/, Help help) override { row(key, "true or false", help); }
    void text(Key key, std::string& /*value*/, Help help) override { row(key, "text", help); }
    void words(Key key, std::vector<std::string>& /*value*/, Help help) override { row(key, "list of text", help); }
    void colour(Key key, Colour& /*value*/, Help help) override { row(key, "colour", help); }
    void require(bool /*holds*/, Key /*key*/, std::string_view /*cause*/) override {}

    void vector(Key key, Vec3& /*value*/, Range range, Help help) override {
        row(key, "`[x, y, z]`, " + span_of(range), help);
    }

    void points(Key key, std::vector<Vec2>& /*value*/, Range range, Help help) override {
        row(key, "list of `[x, y]`, " + span_of(range), help);
    }

    void pick(Key key, int& /*index*/, Names names, Need /*need*/, Help help) override {
        const bool designers_own = names.size() == 1;
        row(key, designers_own ? "a NAME" : fmt::format("`{}`", fmt::join(names, "`, `")), help);
    }

    void group(Key key, Help help, const std::function<void()>& inner) override {
        rows_ += fmt::format("| **`{}{}`** | | {} |\n", path_, key, help);
        const std::string outer = std::exchange(path_, fmt::format("{}{}.", path_, key));
        inner();
        path_ = outer;
    }

protected:
    void link_to(Key key, std::string_view folder, DefKey& /*value*/, Need need, Help help) override {
        row(key, fmt::format("a name in `{}/`{}", folder, need == Need::optional ? ", or `none`" : ""), help);
    }

    void tables(Key key, Help help, std::size_t /*size*/, const WithIndex& resize, const WithIndex& each) override {
        resize(1);
        group(fmt::format("{}[]", key), help, [&] { each(0); });
    }

    void named_tables(Key key, std::vector<std::string>& names, Help help, const WithIndex& each) override {
        names = {"NAME"};
        group(fmt::format("{}.NAME", key), help, [&] { each(0); });
    }

private:
    static constexpr std::string_view table_head = "| Key | Value | Meaning |\n|---|---|---|\n";

    static std::string span_of(Range range) {
        return fmt::format("{} to {}{}{}", range.least, range.most, range.unit.empty() ? "" : " ", range.unit);
    }

    void row(Key key, std::string_view value, Help help) {
        rows_ += fmt::format("| `{}{}` | {} | {} |\n", path_, key, value, help);
    }

    std::string rows_;
    std::string path_;
};

} // namespace

std::string reference_page(EffectKinds effect_kinds) {
    std::string page = "# Fields\n\nEvery key of every definition. [Mods](mods.md) says how the files work. "
                       "`kheper fields` writes this page.\n";
    ReferenceFields fields;
    std::apply([&](const auto&... tables) { ((page += fields.section(tables)), ...); }, Defs{}.tables);
    return page + fields.section(effect_kinds);
}

} // namespace kheper
