#pragma once

#include "core/files.hpp"
#include "render/gl_name.hpp"

#include <glm/glm.hpp>

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

namespace kheper {

/// A program from `common.glsl` and then `NAME.glsl` for each of `names`. They hold both stages, under `#ifdef VERTEX`.
class Shader {
public:
    /// Each of the words in `variant` is defined for it. Throws BadInput with the compiler's message.
    Shader(const Path& folder, std::string_view names, std::string_view variant = "");

    void use() const;

    // These act on the program in use, and ignore a uniform that it does not read.
    void set(const char* name, int value) const;
    void set(const char* name, float value) const;
    void set(const char* name, const glm::vec2& value) const;
    void set(const char* name, const glm::vec3& value) const;
    void set(const char* name, const glm::vec4& value) const { set(name, std::span(&value, 1)); }
    void set(const char* name, const glm::mat4& value) const { set(name, std::span(&value, 1)); }
    void set(const char* name, std::span<const glm::vec4> values) const;
    void set(const char* name, std::span<const glm::mat4> values) const;

private:
    void find_uniforms();
    template <class Function, class... Values>
    void set_with(Function function, std::string_view name, Values... values) const;

    GlName program_{GlName::Kind::program};
    std::map<std::string, int, std::less<>> locations_; ///< Of the uniforms that the program reads.
};

} // namespace kheper
