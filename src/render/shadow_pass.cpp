#include "render/shadow_pass.hpp"

#include "render/gl_subset.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace kheper {

ShadowPass::ShadowPass(const Path& shaders)
    : level_(shaders, "light level", "SHADOW"), models_(shaders, "light model", "SHADOW") {
    glBindTexture(GL_TEXTURE_2D_ARRAY, depths_.get());
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT24, side, side, reaches.size(), 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_INT, nullptr);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    for (std::size_t level = 0; level < reaches.size(); ++level) {
        constexpr GLenum no_colours = GL_NONE;
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[level].get());
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depths_.get(), 0, static_cast<GLint>(level));
        glDrawBuffers(1, &no_colours);
        glReadBuffer(no_colours);
    }
}

void ShadowPass::draw(const Scene& scene, Batches& batches) {
    constexpr float depth_reach = 16384; // What is farther toward the sun casts only its baked shadow.
    const glm::vec3 pole = std::abs(scene.sky.toward_sun.z) > 0.99F ? glm::vec3{1, 0, 0} : glm::vec3{0, 0, 1};
    const glm::mat4 sun_view = glm::lookAt(glm::vec3{}, -scene.sky.toward_sun, pole);
    glViewport(0, 0, side, side);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE); // A map's hidden outer faces are not in the mesh, so the inner ones must stop the sun.
    bulky_.clear();
    std::ranges::remove_copy_if(scene.solids, std::back_inserter(bulky_), &Draw::is_slight);
    for (std::size_t level = 0; level < reaches.size(); ++level) {
        // Moving by whole texels keeps the edges of shadows from crawling.
        const float reach = reaches[level];
        const float texel = 2 * reach / side;
        const glm::vec3 at{
            -glm::fract(glm::dvec3{glm::dmat4{sun_view} * glm::dvec4{scene.camera.eye, 1}} / double{texel}) *
            double{texel}};
        projections_[level] =
            glm::ortho(at.x - reach, at.x + reach, at.y - reach, at.y + reach, -depth_reach, depth_reach) * sun_view;
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[level].get());
        glClear(GL_DEPTH_BUFFER_BIT);
        const Frustum frustum(projections_[level], scene.camera.eye);
        level_.use();
        level_.set("eye", scene.camera.eye);
        level_.set("to_clip", projections_[level]);
        batches.draw(scene, scene.level->solid, frustum, Batches::Order::any);
        models_.use();
        models_.set("to_clip", projections_[level]);
        batches.draw(scene, level == 0 ? scene.solids : bulky_, frustum,
                     {.plain = models_, .textured = models_, .tolerance = {.error = texel}, .culls = false});
    }
}

void ShadowPass::offer(const Shader& shader, int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D_ARRAY, depths_.get());
    shader.set("shadow_maps", unit);
    shader.set("to_shadow", projections_);
    shader.set("shadow_texels", glm::vec2{reaches[0], reaches[1]} * (2.0F / side));
}

} // namespace kheper
