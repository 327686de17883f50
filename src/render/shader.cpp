#include "render/shader.hpp"

#include "core/text.hpp"

#include <epoxy/gl.h>
#include <glm/gtc/type_ptr.hpp>

#include <array>

namespace kheper {

namespace {

/// Every driver's log starts with the number of the source and then the line, in a form of its own.
Error compiler_error(std::string_view log, const Path& common, const Path& own) {
    const std::string_view first = log.substr(0, log.find('\n'));
    std::vector<double> numbers;
    for (const std::string_view word : split(first, " :()")) {
        if (const std::optional<double> number = parse_number(word)) {
            numbers.push_back(*number);
        }
    }
    numbers.resize(2);
    return {(numbers[0] == 1 ? common : own).string(), static_cast<int>(numbers[1]), std::string(first)};
}

} // namespace

Shader::Shader(const Path& folder, std::string_view name, std::string_view variant) {
    std::string defines;
    for (const std::string_view word : split(variant)) {
        defines.append("#define ").append(word).append("\n");
    }
    const Path path = folder / (std::string(name) + ".glsl");
    const std::string common = or_throw(read_file(folder / "common.glsl", 1));
    const std::string own = or_throw(read_file(path, 1));
    std::array<char, 2048> log{};
    GLint done = 0;
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const std::array sources{"#version 410 core\n",
                                 stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "",
                                 std::as_const(defines).c_str(),
                                 "#line 1 1\n",
                                 common.c_str(),
                                 "#line 1 2\n",
                                 own.c_str()};
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, sources.size(), sources.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program_.get(), shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &done);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        glDeleteShader(shader); // The program keeps it alive.
        if (done == 0) {
            throw BadInput(compiler_error(log.data(), folder / "common.glsl", path));
        }
    }
    glLinkProgram(program_.get());
    glGetProgramiv(program_.get(), GL_LINK_STATUS, &done);
    if (done == 0) {
        glGetProgramInfoLog(program_.get(), log.size(), nullptr, log.data());
        throw BadInput({path.string(), 0, log.data()});
    }
}

void Shader::use() const {
    glUseProgram(program_.get());
}

int Shader::location(const char* name) const {
    return glGetUniformLocation(program_.get(), name);
}

void Shader::set(const char* name, int value) const {
    glUniform1i(location(name), value);
}

void Shader::set(const char* name, float value) const {
    glUniform1f(location(name), value);
}

void Shader::set(const char* name, const glm::vec2& value) const {
    glUniform2fv(location(name), 1, glm::value_ptr(value));
}

void Shader::set(const char* name, const glm::vec3& value) const {
    glUniform3fv(location(name), 1, glm::value_ptr(value));
}

void Shader::set(const char* name, std::span<const glm::vec4> values) const {
    glUniform4fv(location(name), static_cast<GLsizei>(values.size()), glm::value_ptr(values.front()));
}

void Shader::set(const char* name, std::span<const glm::mat4> values) const {
    glUniformMatrix4fv(location(name), static_cast<GLsizei>(values.size()), GL_FALSE, glm::value_ptr(values.front()));
}

} // namespace kheper
