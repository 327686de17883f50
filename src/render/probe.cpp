#include "render/probe.hpp"

#include "render/gl_subset.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <array>

namespace kheper {

Probe::Probe(int side) : side_(side) {
    glBindTexture(GL_TEXTURE_CUBE_MAP, cube_.get());
    for (int face = 0; face < face_count; ++face) {
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA16F, side, side, 0, GL_RGBA, GL_HALF_FLOAT,
                     nullptr);
    }
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    glBindRenderbuffer(GL_RENDERBUFFER, depth_.get());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, side, side);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_.get());
    if (!gl_abilities().is_es) {
        constexpr GLenum seamless = 0x884F; // ES always filters across a cube's edges, and has no name for this.
        glEnable(seamless);
    }
}

glm::mat4 Probe::draw_into(int face) const {
    constexpr std::array<std::array<glm::vec3, 2>, face_count> axes{{{{{1, 0, 0}, {0, -1, 0}}},
                                                                     {{{-1, 0, 0}, {0, -1, 0}}},
                                                                     {{{0, 1, 0}, {0, 0, 1}}},
                                                                     {{{0, -1, 0}, {0, 0, -1}}},
                                                                     {{{0, 0, 1}, {0, -1, 0}}},
                                                                     {{{0, 0, -1}, {0, -1, 0}}}}};
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, cube_.get(), 0);
    glViewport(0, 0, side_, side_);
    glClear(GL_DEPTH_BUFFER_BIT);
    return glm::infinitePerspective(glm::radians(90.0F), 1.0F, 4.0F) *
           glm::lookAt(glm::vec3{}, axes[face][0], axes[face][1]);
}

void Probe::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_CUBE_MAP, cube_.get());
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
}

} // namespace kheper
