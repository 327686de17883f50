#include "render/opengl.hpp"

#include "core/error.hpp"
#include "render/gl_subset.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>
#include <string_view>

namespace kheper {
namespace {

using DesktopDepthRange = void(GLAD_API_PTR*)(double, double);

std::optional<GlAbilities> loaded_abilities;
DesktopDepthRange desktop_depth_range = nullptr;

std::string_view gl_text(const GLubyte* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

bool has_extension(std::string_view name) {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint index = 0; index < count; ++index) {
        if (gl_text(glGetStringi(GL_EXTENSIONS, static_cast<GLuint>(index))) == name) {
            return true;
        }
    }
    return false;
}

/// A browser gives the real name only through an extension, which the page must have enabled.
std::string_view renderer_name() {
    constexpr GLenum unmasked_renderer = 0x9246;
    const GLubyte* unmasked = has_extension("GL_WEBGL_debug_renderer_info") ? glGetString(unmasked_renderer) : nullptr;
    return gl_text(unmasked != nullptr ? unmasked : glGetString(GL_RENDERER));
}

bool names_software(std::string_view renderer) {
    constexpr std::array names{"llvmpipe", "softpipe", "SwiftShader", "Basic Render Driver"};
    return std::ranges::any_of(names, [&](const char* name) { return renderer.contains(name); });
}

int most_samples(bool is_es) {
    GLint most = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most);
    if (is_es) { // There a format may allow fewer, and floats may allow none.
        for (const GLenum format : std::array<GLenum, 2>{GL_RGBA16F, GL_DEPTH_COMPONENT24}) {
            GLint allowed = 0;
            glad_glGetInternalformativ(GL_RENDERBUFFER, format, GL_SAMPLES, 1, &allowed);
            most = std::min(most, allowed);
        }
    }
    return std::max(most, 1);
}

} // namespace

void load_opengl(GlLoader find) {
    if (gladLoadGLES2(find) < GLAD_MAKE_VERSION(3, 0)) {
        throw BadInput({"kheper", 0, "drawing needs OpenGL 3.3 or WebGL 2, which this system does not give"});
    }
    const bool is_es = gl_text(glGetString(GL_VERSION)).starts_with("OpenGL ES");
    GlAbilities abilities{
        .is_es = is_es, .is_software = names_software(renderer_name()), .samples = most_samples(is_es)};
    if (GLAD_GL_EXT_texture_filter_anisotropic != 0) {
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &abilities.anisotropy);
    }
    loaded_abilities = abilities;
    desktop_depth_range = is_es ? nullptr : reinterpret_cast<DesktopDepthRange>(find("glDepthRange"));
}

const GlAbilities& gl_abilities() {
    assert(loaded_abilities && "load_opengl comes first");
    return *loaded_abilities;
}

void set_depth_range(float nearest, float farthest) {
    if (desktop_depth_range != nullptr) {
        desktop_depth_range(nearest, farthest);
    } else {
        glad_glDepthRangef(nearest, farthest);
    }
}

bool is_drawn_in_software() {
    return gl_abilities().is_software;
}

void wait_for_drawing() {
    glFinish();
}

} // namespace kheper
