// Cards differ in what they make of what GLSL leaves undefined.
#include "app/session_view.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"
#include "platform/window.hpp"
#include "render/opengl.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <string_view>

namespace kheper {
namespace {

int black_pixels_seen(RenderContext& context, SessionView& view, const Aim& aim) {
    constexpr glm::ivec2 size{65, 37}; // Odd, so that one ray goes exactly along the aim.
    context.canvas.begin(size);
    const Scene& scene = view.compose({.aim = aim, .field_of_view = 30, .free_eye = Vec3{300, 0, 0}});
    const Image image = context.renderer.draw(scene, context.canvas, size).read();
    return static_cast<int>(
        std::ranges::count_if(image.pixels, [](const Pixel& pixel) { return pixel.r + pixel.g + pixel.b < 4; }));
}

/// The context's functions, but for a `glGetString` that calls it ES. Mesa compiles ES's shaders in any context.
GlFunction find_as_if_es(const char* name) {
    using GetString = const char* (*)(unsigned);
    const GetString get_string = [](unsigned which) {
        constexpr unsigned version = 0x1f02;
        return which == version ? "OpenGL ES 3.0" : reinterpret_cast<GetString>(find_gl_function("glGetString"))(which);
    };
    return std::string_view(name) == "glGetString" ? reinterpret_cast<GlFunction>(get_string) : find_gl_function(name);
}

class Shaders : public testing::Test {
protected:
    Shaders() { setenv("XDG_CACHE_HOME", home.path().c_str(), 1); }

    static SessionConfig under_sky(const std::string& sky) {
        return shipped_config_of(entity("worldspawn", "sky=" + sky, block({-20, -20, -8}, {20, 20, 0})) +
                                 standing("info_player_start", {}));
    }

    Sandbox home;
    Window window = or_throw(Window::open_offscreen());
    Settings settings;
};

} // namespace

TEST_F(Shaders, NoViewOfAnySkyHasABlackPatch) {
    for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
        RenderContext context({.quality = quality});
        for (const std::string& sky : shipped_defs()->table<SkyDef>().names) {
            SessionView view(under_sky(sky), context, settings);
            for (const double pitch : {-90.0, -89.0, -60.0, -20.0, 0.0, 20.0, 60.0, 89.0, 90.0}) {
                for (const double yaw : {0, 90, 270}) {
                    ASSERT_EQ(black_pixels_seen(context, view, {yaw, pitch}), 0)
                        << sky << " at " << yaw << " " << pitch;
                }
            }
        }
    }
}

TEST_F(Shaders, BloomDoesNotSpreadWhatIsNotFinite) {
    std::filesystem::copy(shaders_folder(), home.path() / "shaders");
    std::string sky = home.read("shaders/sky.glsl");
    sky.insert(sky.rfind('}'),
               "if (ivec2(gl_FragCoord.xy) == ivec2(30, 18)) { result.rgb = vec3(uintBitsToFloat(0x7fc00000u)); }\n");
    home.write("shaders/sky.glsl", sky);
    RenderContext context({.quality = Quality::high});
    context.renderer = Renderer(home.path() / "shaders", {.quality = Quality::high});
    SessionView view(under_sky("dusk"), context, settings);
    EXPECT_THAT(black_pixels_seen(context, view, {0, 40}), testing::AllOf(testing::Gt(0), testing::Le(9)));
}

TEST_F(Shaders, EveryVariantIsValidInABrowser) {
    load_opengl(find_as_if_es);
    for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
        for (const PictureOptions& options :
             {PictureOptions{.quality = quality},
              PictureOptions{.quality = quality, .is_retro = true, .swaps = {{{.from = {1, 0, 0}}}}}}) {
            EXPECT_NO_THROW(Renderer(shaders_folder(), options));
        }
    }

    std::filesystem::copy(shaders_folder(), home.path() / "shaders");
    home.write("shaders/bloom.glsl", home.read("shaders/bloom.glsl") + "const float only_on_a_desktop = 1;\n");
    EXPECT_THROW(Renderer(home.path() / "shaders", {}), BadInput);
}

TEST(ShaderText, HasNoSmoothstepWithFallingEdgesAndNoBareNormalize) {
    for (const Path& file : files_in(shaders_folder(), ".glsl")) {
        const std::string text = or_throw(read_file(file, 1));
        EXPECT_FALSE(text.contains("normalize(")) << file << ": `unit` is defined for any vector";
        for (std::size_t at = 0; (at = text.find("smoothstep(", at)) != std::string::npos;) {
            const std::string_view call = std::string_view(text).substr(at += 11, 80);
            const std::vector<std::string_view> edges = split(call, ",");
            const std::optional<double> low = parse_number(edges[0]);
            const std::optional<double> high = parse_number(edges[1].substr(1));
            EXPECT_TRUE(low && high ? *low < *high : !edges[0].contains('+')) << file << ": " << call;
        }
    }
}

} // namespace kheper
