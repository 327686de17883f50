#include "core/random.hpp"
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

/// Blocks with a corner cut off, which overlap each other.
std::string rubble_around(const Vec3& middle, int count, Random& random) {
    std::string brushes;
    for (int made = 0; made < count; ++made) {
        const Vec3 centre = glm::round(middle + random.in_cube() * 400.0);
        const Vec3 half = glm::round(70.0 + random.in_cube() * 60.0);
        const Vec3 normal = direction(random.in_cube());
        brushes += cut_block(centre - half, centre + half, plane_through(centre + normal * 8.0, normal));
    }
    return brushes;
}

/// How far a ray goes, by trying every face with its edges moved out by `margin`.
double distance_by_brute_force(const Atlas& atlas, const Vec3& from, const Vec3& way, double margin) {
    double nearest = infinity;
    for (const Face& face : atlas.faces) {
        Vec3 before = face.surface->points.back().position;
        const double gone = dot(before - from, face.normal) / dot(way, face.normal);
        bool is_hit = gone > -margin && gone < nearest;
        for (const SurfacePoint& point : face.surface->points) {
            is_hit = is_hit &&
                     dot(from + way * gone - before, direction(cross(point.position - before, face.normal))) < margin;
            before = point.position;
        }
        nearest = is_hit ? gone : nearest;
    }
    return nearest;
}

/// Between what it would be with every face a little larger, and a little smaller.
auto is_as_by_brute_force(const Atlas& atlas, const Vec3& from, const Vec3& way) {
    return testing::AllOf(testing::Ge(distance_by_brute_force(atlas, from, way, 0.05) - 0.05),
                          testing::Le(distance_by_brute_force(atlas, from, way, -0.05) + 0.05));
}

} // namespace

TEST(FaceTracer, RaysAloneAndInBundlesStopWhereTryingEveryFaceSaysThatTheyShould) {
    Random random{1};
    for (const int brushes : {1, 4, 40}) {
        const SessionConfig config = shipped_config_of(map_of(rubble_around({}, brushes, random), "", {0, 0, 900}));
        const Atlas atlas(*config.level, *config.defs);
        const FaceTracer tracer(atlas);
        for (int trial = 0; trial < 40; ++trial) {
            const Vec3 middle = random.in_cube() * 500.0;
            const Vec3 target = random.in_cube() * 500.0;
            const Vec3 way = trial % 4 == 0 ? -up : direction(target - middle);
            RayBundle rays;
            for (int left = random.below(RayBundle::capacity); left >= 0; --left) {
                rays.add(middle + random.in_cube() * 100.0);
            }
            std::array<FaceTracer::Hit, RayBundle::capacity> hits;
            tracer.cast(rays, way, hits);
            const auto arrived = tracer.arrivals(rays, target, 2);
            for (int ray = 0; ray < rays.size(); ++ray) {
                const Vec3 from = rays.start(ray);
                ASSERT_THAT(hits[ray].distance, is_as_by_brute_force(atlas, from, way));
                const Vec3 toward = direction(target - from);
                ASSERT_THAT(tracer.cast(from, toward).distance, is_as_by_brute_force(atlas, from, toward));
                ASSERT_EQ(arrived[ray], tracer.cast(from, toward, distance(from, target) - 2).face == nullptr);
            }
        }
    }
}

TEST(FaceTracer, NoRayLeavesASolidThroughAnEdgeOrACornerEvenFarFromTheOrigin) {
    Random random{2};
    for (int trial = 0; trial < 30; ++trial) {
        const Vec3 place = random.in_cube() * (trial % 2 == 0 ? 100.0 : 30000.0);
        const SessionConfig config = shipped_config_of(map_of(rubble_around(place, 1, random), "", place + up * 900.0));
        const Atlas atlas(*config.level, *config.defs);
        const FaceTracer tracer(atlas);
        Vec3 inside{};
        for (const Face& face : atlas.faces) {
            const std::vector<SurfacePoint>& points = face.surface->points;
            inside += (points[0].position + points[2].position) / (2.0 * static_cast<double>(atlas.faces.size()));
        }
        for (const Face& face : atlas.faces) {
            Vec3 before = face.surface->points.back().position;
            for (const SurfacePoint& point : face.surface->points) {
                for (const double share : {0.0, random.unit(), random.unit()}) {
                    ASSERT_NE(tracer.cast(inside, direction(glm::mix(before, point.position, share) - inside)).face,
                              nullptr);
                }
                before = point.position;
            }
        }
    }
}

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
