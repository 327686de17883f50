#include "level/map/textures.hpp"

#include "core/text.hpp"

#include <array>

namespace kheper {
namespace {

struct ToolTextures {
    std::string_view names;
    Texture::Claim claim;
    Contents contents;
};

/// Names without a folder match in any folder. The first match wins.
constexpr auto tool_textures = std::to_array<ToolTextures>({
    {"common/skip nodraw nodrawnonsolid", Texture::Claim::yields, contents::air},
    {"clip metalclip full_clip playerclip invisible", Texture::Claim::clips, contents::stops_bodies},
    {"weapclip", Texture::Claim::clips, contents::fence},
    {"skip null caulk slick cushion", Texture::Claim::solid, contents::solid},
    {"hint hintskip areaportal clusterportal antiportal donotenter nodrop botclip monsterclip lightgrid origin trigger",
     Texture::Claim::overrides, contents::air},
});

std::string_view without_folder(std::string_view name) {
    return name.substr(name.rfind('/') + 1);
}

Texture liquid(Contents kind, const Defs& defs) {
    const RulesDef::Materials& materials = defs.rules.materials;
    const DefId<MaterialDef> harmless = kind == contents::slime ? materials.slime : materials.water;
    return {.claim = Texture::Claim::overrides,
            .contents = kind,
            .material = kind == contents::lava ? materials.lava : harmless,
            .foreign = true};
}

Texture liquid_named(std::string_view name, const Defs& defs) {
    const Contents harmless = name.contains("slime") ? contents::slime : contents::water;
    Texture texture = liquid(name.contains("lava") ? contents::lava : harmless, defs);
    texture.look = name.ends_with("skip") ? Texture::Look::hidden : Texture::Look::material;
    return texture;
}

/// A map's textures are in lower case, and a file's name may not be.
DefId<MaterialDef> material_named(std::string_view name, const Defs& defs) {
    const DefTable<MaterialDef>& table = defs.table<MaterialDef>();
    const auto same = std::ranges::find(table.names, name, lower_case);
    return table.find(table.find(name) || same == table.names.end() ? name : std::string_view(*same));
}

bool is_in_sky_folder(std::string_view name) {
    const std::string_view folders = name.substr(0, name.size() - without_folder(name).size());
    return std::ranges::any_of(split(folders, "/_-0123456789"), [](std::string_view word) {
        return word == "sky" || word == "skies" || word == "skybox";
    });
}

/// The material with the longest cue that starts a word of `name`.
DefId<MaterialDef> stand_in_for(std::string_view name, const Defs& defs) {
    const DefTable<MaterialDef>& table = defs.table<MaterialDef>();
    DefId<MaterialDef> best = defs.rules.materials.unknown;
    std::size_t longest = 0;
    for (const std::string_view word : split(without_folder(name), "0123456789_-+. ")) {
        for (const MaterialDef& material : table.defs) {
            for (const std::string& cue : material.stands_for) {
                if (cue.size() > longest && word.starts_with(cue)) {
                    longest = cue.size();
                    best = table.find(material.name);
                }
            }
        }
    }
    return best;
}

} // namespace

Texture classify_texture(std::string_view name, const Defs& defs) {
    const std::string_view base = without_folder(name);
    if (base.starts_with('*') || base.starts_with('!') || name.starts_with("liquids/")) {
        return liquid_named(base, defs);
    }
    for (const ToolTextures& tools : tool_textures) {
        const auto is_named = [&](std::string_view tool) { return tool == name || tool == base; };
        if (std::ranges::any_of(split(tools.names), is_named)) {
            return {Texture::Look::hidden, tools.claim, tools.contents, stand_in_for(name, defs)};
        }
    }
    if (const DefId<MaterialDef> own = material_named(base, defs)) {
        const bool is_liquid = base == "water" || base == "slime" || base == "lava";
        return is_liquid ? liquid_named(base, defs) : Texture{.material = own};
    }
    if (base.starts_with("sky") || base.ends_with("sky") || is_in_sky_folder(name)) {
        return {.look = Texture::Look::sky, .material = defs.rules.materials.unknown};
    }
    if (base.starts_with('{')) {
        return {.contents = contents::fence,
                .material = defs.rules.materials.fence,
                .foreign = base.substr(1) != defs[defs.rules.materials.fence].name};
    }
    return {.material = stand_in_for(name, defs), .foreign = true};
}

Texture with_quake2_contents(Texture texture, std::uint32_t flags, const Defs& defs) {
    constexpr std::uint32_t lava = 8;
    constexpr std::uint32_t slime = 16;
    constexpr std::uint32_t water = 32;
    constexpr std::uint32_t mist = 64;
    constexpr std::uint32_t player_clip = 0x10000;
    constexpr std::uint32_t portal_monster_clip_or_origin = 0x8000 | 0x20000 | 0x1000000;
    if ((flags & (lava | slime | water)) != 0) {
        const Contents harmless = (flags & slime) != 0 ? contents::slime : contents::water;
        return liquid((flags & lava) != 0 ? contents::lava : harmless, defs);
    }
    if ((flags & (player_clip | portal_monster_clip_or_origin | mist)) != 0) {
        texture.look = (flags & mist) != 0 ? texture.look : Texture::Look::hidden;
        texture.claim = Texture::Claim::overrides;
        texture.contents = (flags & player_clip) != 0 ? contents::stops_bodies : contents::air;
    }
    return texture;
}

} // namespace kheper
