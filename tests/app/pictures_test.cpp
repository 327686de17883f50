#include "defs/palette.hpp"
#include "render/image.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

#include <set>

namespace kheper {
namespace {

struct Picture {
    glm::ivec2 size{};
    std::vector<Colour> pixels;

    /// How many pixels in the middle third have about the hue of `colour`, and are bright.
    [[nodiscard]] int count_like(const Colour& colour) const {
        int count = 0;
        for (int y = size.y / 3; y < 2 * size.y / 3; ++y) {
            for (int x = size.x / 3; x < 2 * size.x / 3; ++x) {
                const Colour& pixel = pixels[y * size.x + x];
                count += length(pixel) > 0.8 && dot(direction(pixel), direction(colour)) > 0.98 ? 1 : 0;
            }
        }
        return count;
    }
};

Picture shoot(std::string_view map, std::string_view inputs, const std::string& options = "") {
    const Sandbox here;
    here.write("a.map", map);
    here.write("in.txt", inputs);
    const Sandbox::Ran ran = here.shell("kheper shot a.map --inputs in.txt --size 480x270 -o a.png " + options);
    EXPECT_EQ(ran.status, 0) << ran.err;
    const Image image = or_throw(read_image(here.path() / "a.png"));
    Picture picture{.size = image.size};
    for (const Pixel& pixel : image.pixels) {
        picture.pixels.push_back(Colour{pixel} / 255.0);
    }
    return picture;
}

} // namespace

TEST(Pictures, AMarkedBodyIsPickedOutInTurquoise) {
    const Picture empty = shoot(map_of(wide_floor()), "5");
    EXPECT_EQ(empty.size, glm::ivec2(480, 270));
    EXPECT_GT(shoot(map_of(wide_floor(), dummy("medjay", {200, 0, 0})), "5").count_like(palette::spirit),
              empty.count_like(palette::spirit) + 30);
}

TEST(Pictures, AGhostFromOtherRulesStillRacesAndFadesWhenNear) {
    const Sandbox before;
    before.write("a.map", map_of(wide_floor(), standing("prop_urn", {0, 999, 0})));
    before.write("in.txt", "60 forward\n600");
    ASSERT_EQ(before.shell("kheper sim a.map --inputs in.txt --record a.krun").status, 0);
    const auto turquoise = [&](std::string_view inputs) {
        return shoot(map_of(wide_floor()), inputs, "--ghost " + (before.path() / "a.krun").string())
            .count_like(palette::spirit);
    };
    EXPECT_GT(turquoise("100"), turquoise("1") + 30);
}

TEST(Pictures, AWindUpShowsInMagenta) {
    const std::string map = map_of(wide_floor(), standing("body_medjay", {300, 70, 0}, "angle=190; brain=sentry"));
    const Ticks warning = ShippedScenario(map).run_until("", Type::wind_up).attempt.clock;
    EXPECT_GT(shoot(map, std::to_string(warning + 55)).count_like(palette::harm),
              shoot(map, std::to_string(warning - 5)).count_like(palette::harm) + 15);
}

TEST(Pictures, GizmosShowTheSightRayOfAGuardThatSeesYou) {
    const std::string map = map_of(wide_floor(), standing("body_medjay", {300, 0, 0}, "angle=180"));
    const std::string view = "--from 150,-400,60 --look 150,0,40";
    EXPECT_EQ(shoot(map, "60", view).count_like(rgb(0x60f070)), 0);
    EXPECT_GT(shoot(map, "60", view + " --gizmos=sight").count_like(rgb(0x60f070)), 30);
}

TEST(Pictures, EveryQualityShowsTheSameScene) {
    const std::string map = map_of(wide_floor() + block({200, -200, 0}, {230, 0, 150}), dummy("mason", {150, 60, 0}));
    const Picture high = shoot(map, "5");
    for (const char* options : {"--set quality=low", "--set quality=medium", "--set render_scale=0.5"}) {
        const Picture other = shoot(map, "5", options);
        double difference = 0;
        for (std::size_t at = 0; at < high.pixels.size(); ++at) {
            difference += distance(high.pixels[at], other.pixels[at]) / static_cast<double>(high.pixels.size());
        }
        EXPECT_THAT(difference, testing::AllOf(testing::Gt(0), testing::Lt(0.08))) << options;
    }
}

TEST(Pictures, RetroHasFewCrispPixels) {
    const Picture picture = shoot(map_of(wide_floor()), "5", "--set retro=true --no-hud");
    std::set<double> reds;
    for (std::size_t at = 0; at < picture.pixels.size(); at += 2) {
        ASSERT_EQ(picture.pixels[at], picture.pixels[at + 1]);
        reds.insert(picture.pixels[at].r);
    }
    EXPECT_THAT(reds.size(), testing::AllOf(testing::Gt(4), testing::Le(10)));
}

TEST(Pictures, AColourBlindPaletteChangesHarmAndLeavesTheStone) {
    const std::string map = map_of(wide_floor(), standing("body_medjay", {300, 70, 0}, "angle=190; brain=sentry"));
    const std::string moment = std::to_string(ShippedScenario(map).run_until("", Type::wind_up).attempt.clock + 55);
    const Picture usual = shoot(map, moment);
    const Picture swapped = shoot(map, moment, "--set colours=red-green");
    EXPECT_LT(swapped.count_like(palette::harm), usual.count_like(palette::harm) / 10);
    EXPECT_LT(distance(swapped.pixels[200 * 480 + 100], usual.pixels[200 * 480 + 100]), 0.01);
}

TEST(Pictures, APngInAModReplacesAMaterialOrAddsOne) {
    const Sandbox mod;
    std::filesystem::create_directory(mod.path() / "materials");
    for (const char* name : {"sandstone", "moss"}) {
        or_throw(write_png(mod.path() / "materials" / fmt::format("{}.png", name), Image({3, 5}, {0, 255, 0, 255})));
        EXPECT_GT(shoot(map_of(wide_floor(name)), "5 pitch=-60", "--mod " + mod.path().string()).count_like({0, 1, 0}),
                  9000)
            << name;
    }
    mod.write("materials/moss.png", "\x89PNG");
    EXPECT_THAT(mod.shell("kheper check .").err, HasSubstr("moss.png: is not a whole picture"));
}

TEST(Pictures, ASheetTilesItsMoments) {
    const Picture sheet = shoot(map_of(wide_floor()), "10 pitch=-80\n10 pitch=80", "--sheet 2 --since 5");
    ASSERT_EQ(sheet.size, glm::ivec2(480, 135));
    const Colour floor = sheet.pixels[40 * 480 + 60];
    const Colour sky = sheet.pixels[40 * 480 + 300];
    EXPECT_GT(floor.r, floor.b);
    EXPECT_GT(sky.b, sky.r);
}

} // namespace kheper
