#include "render/gl_name.hpp"

#include "render/gl_subset.hpp"

namespace kheper {

GlName::GlName(Kind kind) : kind_(kind) {
    switch (kind) {
    case Kind::buffer:
        glGenBuffers(1, &name_);
        break;
    case Kind::vertex_array:
        glGenVertexArrays(1, &name_);
        break;
    case Kind::texture:
        glGenTextures(1, &name_);
        break;
    case Kind::framebuffer:
        glGenFramebuffers(1, &name_);
        break;
    case Kind::renderbuffer:
        glGenRenderbuffers(1, &name_);
        break;
    case Kind::program:
        name_ = glCreateProgram();
        break;
    }
}

GlName& GlName::operator=(GlName&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(name_, other.name_);
    return *this;
}

GlName::~GlName() {
    switch (kind_) {
    case Kind::buffer:
        glDeleteBuffers(1, &name_);
        break;
    case Kind::vertex_array:
        glDeleteVertexArrays(1, &name_);
        break;
    case Kind::texture:
        glDeleteTextures(1, &name_);
        break;
    case Kind::framebuffer:
        glDeleteFramebuffers(1, &name_);
        break;
    case Kind::renderbuffer:
        glDeleteRenderbuffers(1, &name_);
        break;
    case Kind::program:
        glDeleteProgram(name_);
        break;
    }
}

} // namespace kheper
