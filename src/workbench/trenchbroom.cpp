#include "workbench/trenchbroom.hpp"

#include "defs/palette.hpp"
#include "level/map/map_file.hpp"
#include "present/look/facade.hpp"
#include "present/look/material_painter.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace kheper {
namespace {

using Config = nlohmann::ordered_json;

Config game_config() {
    const auto see_through = [](std::string_view name, std::string_view match, std::string_view pattern) {
        return Config{{"name", name}, {"attribs", {"transparent"}}, {"match", match}, {"pattern", pattern}};
    };
    Config trigger = see_through("Trigger", "classname", "trigger*");
    trigger["material"] = "trigger";
    return {{"version", 9},
            {"name", "Kheper"},
            {"icon", "Icon.png"},
            {"fileformats", Config::array({Config{{"format", "Valve"}, {"initialmap", "starter.map"}}})},
            {"filesystem", {{"searchpath", "data"}, {"packageformat", {{"extension", ".zip"}, {"format", "zip"}}}}},
            {"materials", {{"root", "textures"}, {"extensions", {".png"}}}},
            {"entities", {{"definitions", {"Kheper.fgd"}}, {"defaultcolor", "0.6 0.6 0.6 1.0"}}},
            {"tags",
             {{"brush", {trigger, see_through("Window", "classname", "func_window")}},
              {"brushface", Config::array({see_through("Clip", "material", "clip")})}}},
            {"softMapBounds", fmt::format("-{0} -{0} -{0} {0} {0} {0}", editor_reach)}};
}

/// TrenchBroom tells a game only the map's name, and parts the words at any space that is not in double quotes.
Config engine_profiles(const Path& program, const std::vector<Path>& mods) {
    std::string parameters = "edit --own";
    for (const Path& mod : mods) {
        parameters += fmt::format(" --mod \"{}\"", followed(mod).generic_string());
    }
    const Config edit{
        {"name", "Kheper"}, {"path", program.string()}, {"parameters", parameters + " -- \"${MAP_BASE_NAME}\""}};
    return {{"version", 1}, {"profiles", Config::array({edit})}};
}

/// For a texture that the game does not draw.
Image stripes(const Colour& colour) {
    constexpr int side = 64;
    Image image(glm::ivec2{side});
    for (int texel = 0; texel < side * side; ++texel) {
        const bool is_dark = (texel % side + texel / side) / 16 % 2 == 0;
        image.pixels[texel] = Pixel{colour * (is_dark ? 170.0 : 255.0), 255};
    }
    return image;
}

void write_materials(const Path& folder, const Defs& defs, const MaterialPainter& painter) {
    std::vector<const MaterialDef*> materials;
    for (const MaterialDef& material : defs.table<MaterialDef>().defs) {
        materials.push_back(&material);
    }
    const std::vector<MaterialImages> images = painter.images_of(materials);
    for (std::size_t index = 0; index < materials.size(); ++index) {
        // A texel to a unit, so that the editor lines it up as the game does.
        Image image = resized(images[index].colour,
                              glm::ivec2{glm::clamp(glm::round(Facade(*materials[index]).repeat), 1.0, 4096.0)});
        for (Pixel& pixel : image.pixels) {
            pixel.a = 255;
        }
        or_throw(write_png(folder / (materials[index]->name + ".png"), image));
    }
    for (const auto& [name, colour] :
         {std::pair{"trigger", palette::gold}, {"clip", rgb(0xb060e0)}, {"sky", rgb(0x5a8cff)}}) {
        or_throw(write_png(folder / (std::string(name) + ".png"), stripes(colour)));
    }
}

} // namespace

void write_trenchbroom_files(const Path& folder, const Defs& defs, const MaterialPainter& painter, const Path& program,
                             const std::vector<Path>& mods) {
    const Path installed = program.parent_path();
    const auto text_of = [](const Config& config) {
        return config.dump(4, ' ', false, Config::error_handler_t::replace) + "\n";
    };
    const auto offer = [&](const char* name, const std::string& text) {
        if (!std::filesystem::exists(folder / name)) {
            or_throw(write_file(folder / name, text));
        }
    };
    if (const Result<std::string> other = read_file(folder / "GameConfig.cfg", 1);
        other && !other->contains("\"Kheper\"")) {
        throw BadInput({folder.string(), 0, "holds another game's configuration, which would be written over"});
    }
    std::filesystem::create_directories(folder / "data/textures");
    or_throw(write_file(folder / "GameConfig.cfg", text_of(game_config())));
    or_throw(write_file(folder / "Kheper.fgd", fgd_text(defs)));
    or_throw(write_png(folder / "Icon.png", resized(or_throw(read_image(installed / "data/icon.png")), {32, 32})));
    write_materials(folder / "data/textures", defs, painter);
    offer("starter.map", or_throw(read_file(installed / "data/starter.map", 1)));
    const Config profiles = engine_profiles(program, mods);
    offer("GameEngineProfiles.cfg", text_of(profiles));
    // The first release wrote a profile that could open the wrong map. All else in the file is the designer's.
    constexpr std::string_view first_parameters = "\"edit ${MAP_BASE_NAME}\"";
    if (std::string text = or_throw(read_file(folder / "GameEngineProfiles.cfg", 1)); text.contains(first_parameters)) {
        text.replace(text.find(first_parameters), first_parameters.size(),
                     profiles["profiles"][0]["parameters"].dump(-1, ' ', false, Config::error_handler_t::replace));
        or_throw(write_file(folder / "GameEngineProfiles.cfg", text));
    }
}

} // namespace kheper
