#include "present/bake/lighting.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

namespace kheper {
namespace {

/// The sun stands in the east, 45 degrees up.
SessionConfig under_the_sun(const std::string& brushes, const std::string& entities = "") {
    return shipped_config_of(
        entity("worldspawn", "sun_yaw=0; sun_pitch=45", block({-600, -600, -16}, {600, 600, 0}) + brushes) +
        standing("info_player_start", {-500, -500, 0}) + entities);
}

struct Baked {
    explicit Baked(SessionConfig its_config, const Path& cache = {})
        : config(std::move(its_config)), lighting(*config.level, *config.defs, {cache}) {
        lighting.collect(true);
    }

    [[nodiscard]] glm::vec4 on_floor(double x, double y) const { return lighting.light_at({x, y, 8}); }

    SessionConfig config;
    Lighting lighting;
};

} // namespace

TEST(BakedLight, AWallCastsItsShadowShutsOutTheSkyAtItsFootAndWarmsTheFloorThatItFaces) {
    const Baked baked(under_the_sun(block({0, -400, 0}, {16, 400, 200})));
    EXPECT_EQ(baked.on_floor(-170, 0).a, 0);
    EXPECT_EQ(baked.on_floor(-230, 0).a, 1);
    EXPECT_LT(baked.on_floor(-20, 0).b, 0.8 * baked.on_floor(-550, 0).b);
    EXPECT_GT(baked.on_floor(50, 0).r, 2 * baked.on_floor(550, 0).r);
    EXPECT_GT(baked.on_floor(-100, 0).b, 2 * baked.on_floor(-100, 0).r) << "shadows are indigo";
}

TEST(BakedLight, ALampLightsItsOwnSideOfAWallAndShinesThroughGlass) {
    const std::string roof = block({-600, -600, 128}, {600, 600, 144});
    const std::string lamp = standing("light", {60, 0, 40});
    const Baked walled(under_the_sun(roof + block({0, -600, 0}, {16, 600, 128}), lamp));
    const Baked glazed(under_the_sun(roof, lamp + entity("func_window", "", block({0, -600, 0}, {16, 600, 128}))));
    EXPECT_GT(walled.on_floor(60, 0).r, 8 * walled.on_floor(-30, 0).r);
    EXPECT_GT(glazed.on_floor(-30, 0).r, 5 * walled.on_floor(-30, 0).r);
    EXPECT_GT(walled.on_floor(-300, 0).b, 0.05) << "no shadow is black";
}

TEST(BakedLight, IsKeptForNextTimeAndMadeAgainIfTheCacheIsDamagedOrTheLevelChanges) {
    const Sandbox cache;
    const Image fresh = Baked(under_the_sun(""), cache.path()).lighting.lightmap();
    const Path file = files_in(cache.path(), ".png").at(0);
    const Image marked(fresh.size, Pixel{7});
    or_throw(write_png(file, marked));
    EXPECT_EQ(Baked(under_the_sun(""), cache.path()).lighting.lightmap().pixels, marked.pixels);
    cache.write(file, "\x89PNG");
    EXPECT_EQ(Baked(under_the_sun(""), cache.path()).lighting.lightmap().pixels, fresh.pixels);
    const Baked changed(under_the_sun(block({0, 0, 0}, {9, 9, 9})), cache.path());
    EXPECT_THAT(files_in(cache.path(), ".png"), testing::ElementsAre(testing::Ne(file)));
}

} // namespace kheper
