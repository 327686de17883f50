#include "render/atmosphere_pass.hpp"

#include "render/gl_subset.hpp"

#include <utility>

namespace kheper {

void AtmospherePass::draw(const Target& target) {
    glActiveTexture(GL_TEXTURE0 + unit_);
    if (std::exchange(size_, target.size()) != target.size() || !gathered_) {
        gathered_.emplace((size_ + 1) / 2, Target::Format{.is_unbounded = true});
        glBindTexture(GL_TEXTURE_2D, depths_.get());
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, size_.x, size_.y, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT,
                     nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        constexpr GLenum no_colours = GL_NONE;
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_.get(), 0);
        glDrawBuffers(1, &no_colours);
        glReadBuffer(no_colours);
    }
    target.draw_into();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.get());
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    glBindTexture(GL_TEXTURE_2D, depths_.get());
    glDisable(GL_DEPTH_TEST);

    gathered_->draw_into();
    gather_.use();
    gather_.set("depths", unit_);
    screen_.draw();

    target.draw_into();
    gathered_->bind_texture(unit_ + 1);
    spread_.use();
    spread_.set("depths", unit_);
    spread_.set("gathered", unit_ + 1);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_SRC_ALPHA);
    screen_.draw();
    glEnable(GL_DEPTH_TEST);
}

} // namespace kheper
