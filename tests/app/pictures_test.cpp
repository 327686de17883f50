#include "defs/palette.hpp"
#include "support/sandbox.hpp"
#include "support/trial.hpp"

#include <stb_image.h>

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
    Picture picture;
    unsigned char* bytes = stbi_load((here.path() / "a.png").c_str(), &picture.size.x, &picture.size.y, nullptr, 3);
    for (std::ptrdiff_t at = 0; at < std::ptrdiff_t{3} * picture.size.x * picture.size.y; at += 3) {
        picture.pixels.push_back(Colour{bytes[at], bytes[at + 1], bytes[at + 2]} / 255.0);
    }
    stbi_image_free(bytes);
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
    const Ticks warning = Trial(map).run_until("", Type::wind_up).attempt.clock;
    EXPECT_GT(shoot(map, std::to_string(warning + 55)).count_like(palette::harm),
              shoot(map, std::to_string(warning - 5)).count_like(palette::harm) + 15);
}

TEST(Pictures, GizmosShowTheSightRayOfAGuardThatSeesYou) {
    const std::string map = map_of(wide_floor(), standing("body_medjay", {300, 0, 0}, "angle=180"));
    const std::string view = "--from 150,-400,60 --look 150,0,40";
    EXPECT_EQ(shoot(map, "60", view).count_like(rgb(0x60f070)), 0);
    EXPECT_GT(shoot(map, "60", view + " --gizmos").count_like(rgb(0x60f070)), 30);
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
