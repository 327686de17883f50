// A designer's own models and materials, as they are drawn.
#include "render/image.hpp"
#include "support/map_text.hpp"
#include "support/small_gltf.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <stb_image_write.h>

namespace kheper {
namespace {

Image drawn_in(const Sandbox& mod, const std::string& command) {
    const Sandbox::Ran ran = mod.shell("kheper " + command + " --mod . --size 160x90 -o out.png");
    EXPECT_EQ(ran.status, 0) << ran.err;
    return read_image(mod.path() / "out.png").value_or(Image({160, 90}));
}

bool is_mostly(const Pixel& pixel, int channel) {
    return pixel[channel] > 40 + std::max(pixel[(channel + 1) % 3], pixel[(channel + 2) % 3]);
}

auto count_mostly(const Image& image, int channel) {
    return std::ranges::count_if(image.pixels, [&](const Pixel& pixel) { return is_mostly(pixel, channel); });
}

void write_picture(const Sandbox& mod, const Path& name, const Image& image) {
    std::filesystem::create_directories((mod.path() / name).parent_path());
    or_throw(write_png(mod.path() / name, image));
}

/// A wall of the material `mine`, 100 units ahead, with a green one behind it.
Image wall_seen(const Sandbox& mod, const std::string& options = "") {
    write_picture(mod, "materials/green.png", Image({1, 1}, Pixel{0, 255, 0, 255}));
    mod.write("a.map", map_of(wide_floor() + block({100, -999, 0}, {108, 999, 999}, "mine") +
                              block({120, -999, 0}, {130, 999, 999}, "green")));
    return drawn_in(mod, "shot a.map --from 0,0,200 --look 100,0,200 " + options);
}

} // namespace

TEST(Pictures, AModelShowsItsOwnPictureTheRightWayUpAndBecomesAnEnemy) {
    const Sandbox mod;
    SmallGltf file;
    Image picture({8, 8}, Pixel{0, 255, 0, 255});
    picture.paste(Image({8, 4}, Pixel{0, 0, 255, 255}), {0, 4});
    write_picture(mod, "models/cloth.png", picture);
    file.json["images"][0]["uri"] = "cloth.png";
    file.json["textures"][0]["source"] = 0;
    file.json["materials"][0]["pbrMetallicRoughness"] = {{"baseColorTexture", {{"index", 0}}}, {"metallicFactor", 0}};
    file.write_to(mod);
    const Image shown = drawn_in(mod, "show flag --turn 0");
    EXPECT_TRUE(is_mostly(shown.at(80, 25), 1));
    EXPECT_TRUE(is_mostly(shown.at(80, 65), 2));
    EXPECT_THAT(mod.shell("kheper show flag --mod . --clip dance -o out.png").err,
                testing::HasSubstr("unknown clip 'dance'"));

    mod.write("bodies/golem.toml", "extends = 'medjay'\nmodel = 'flag'");
    mod.write("a.map", map_of(wide_floor(), dummy("golem", {100, 50, 0})));
    for (const char* quality : {"low", "high"}) {
        EXPECT_GT(count_mostly(drawn_in(mod, fmt::format("shot a.map --no-hud --set quality={}", quality)), 1), 60)
            << quality;
    }
}

TEST(Pictures, AMaterialCanBeAJpegAndKeepsItsProportions) {
    const Sandbox mod;
    // Four times as wide as it is high, with one blue band.
    Image picture({64, 16}, Pixel{255, 0, 0, 255});
    picture.paste(Image({64, 8}, Pixel{0, 0, 255, 255}), {});
    mod.write("materials/mine.toml", "look.glow = 0.5");
    ASSERT_NE(stbi_write_jpg((mod.path() / "materials/Mine.jpg").c_str(), 64, 16, 4, picture.pixels.data(), 95), 0);
    const Image seen = wall_seen(mod);
    int bands = 0;
    for (int y = 1; y < seen.size.y; ++y) {
        bands += is_mostly(seen.at(80, y), 2) && !is_mostly(seen.at(80, y - 1), 2) ? 1 : 0;
    }
    EXPECT_EQ(bands, 4) << "134 units of wall are in view, and it repeats every 32";
}

TEST(Pictures, AMaterialIsSeenThroughWhereItsPictureIsClear) {
    const Sandbox mod;
    Image picture({16, 16}, Pixel{255, 0, 0, 255});
    write_picture(mod, "materials/mine.png", picture);
    mod.write("materials/green.toml", "look.glow = 0.5");
    EXPECT_EQ(count_mostly(wall_seen(mod), 1), 0);
    picture.paste(Image({8, 16}, Pixel{255, 0, 0, 0}), {});
    write_picture(mod, "materials/mine.png", picture);
    EXPECT_NEAR(static_cast<double>(count_mostly(wall_seen(mod), 1)) / (160 * 90), 0.5, 0.15);
}

TEST(Pictures, ANormalMapTurnsAFaceTowardTheSkyOrAwayAndIsNoMaterialOfItsOwn) {
    const Sandbox mod;
    write_picture(mod, "materials/mine.png", Image({4, 4}, Pixel{200, 200, 200, 255}));
    const auto brightness = [&](int green) {
        write_picture(mod, "materials/mine_normal.png", Image({4, 4}, Pixel{128, green, 215, 255}));
        return int{wall_seen(mod, "--set quality=medium").at(80, 45).g};
    };
    EXPECT_GT(brightness(215), brightness(40) + 15);
    EXPECT_FALSE(mod.defs_over_shipped()->table<MaterialDef>().find("mine_normal"));
}

TEST(Pictures, AboveLowAPolishedFloorReflectsTheWall) {
    const Sandbox mod;
    mod.write("materials/mirror.toml", "look = { colour = 'linen', gloss = 1, metal = 1 }");
    mod.write("materials/lamp.toml", "look = { colour = '#00ff00', glow = 0.9 }");
    mod.write("a.map", map_of(wide_floor("mirror") + block({400, -60, 0}, {410, 60, 300}, "lamp")));
    const auto shows_green = [&](const std::string& quality, int x) {
        return is_mostly(drawn_in(mod, "shot a.map --from 40,0,60 --look 400,0,0 --set quality=" + quality).at(x, 62),
                         1);
    };
    EXPECT_FALSE(shows_green("low", 80));
    EXPECT_TRUE(shows_green("high", 80));
    EXPECT_FALSE(shows_green("high", 20));
}

} // namespace kheper
