#include "render/shader.hpp"

#include "core/text.hpp"
#include "render/gl_subset.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace kheper {

namespace {

/// Every driver's log starts with the number of the source and then the line, in a form of its own.
Error compiler_error(std::string_view log, std::span<const Path> files) {
    const std::string_view first = log.substr(0, log.find('\n'));
    std::vector<double> numbers;
    for (const std::string_view word : split(first, " :()")) {
        if (const std::optional<double> number = parse_number(word)) {
            numbers.push_back(*number);
        }
    }
    numbers.resize(2);
    const double file = std::clamp(numbers[0] - 1, 0.0, static_cast<double>(files.size() - 1));
    return {files[static_cast<std::size_t>(file)].string(), static_cast<int>(numbers[1]), std::string(first)};
}

/// ES has no default precision for most of these, and desktop GLSL does not take them all.
const char* dialect() {
    return gl_abilities().is_es ? "#version 300 es\n"
                                  "precision highp float;\n"
                                  "precision highp int;\n"
                                  "precision highp sampler2D;\n"
                                  "precision highp samplerCube;\n"
                                  "precision highp sampler2DArray;\n"
                                  "precision highp sampler2DArrayShadow;\n"
                                : "#version 330 core\n";
}

GLuint attach_stage(GLuint program, GLenum stage, const std::string& text) {
    const std::array sources{dialect(), stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "", text.c_str()};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, sources.size(), sources.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    return shader;
}

/// Why a program did not link.
Error program_error(GLuint program, std::span<const GLuint> stages, std::span<const Path> files) {
    std::array<char, 2048> log{};
    for (const GLuint stage : stages) {
        GLint is_compiled = 0;
        glGetShaderiv(stage, GL_COMPILE_STATUS, &is_compiled);
        if (is_compiled == 0) {
            glGetShaderInfoLog(stage, log.size(), nullptr, log.data());
            return compiler_error(log.data(), files);
        }
    }
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    return {files.back().string(), 0, log.data()};
}

} // namespace

Shader::Shader(const Path& folder, std::string_view names, std::string_view variant) {
    std::string text;
    for (const std::string_view word : split(variant)) {
        text.append("#define ").append(word).append("\n");
    }
    std::vector<Path> files{folder / "common.glsl"};
    for (const std::string_view name : split(names)) {
        files.push_back(folder / (std::string(name) + ".glsl"));
    }
    for (int number = 0; const Path& file : files) {
        text.append("\n#line 1 " + std::to_string(++number) + "\n").append(or_throw(read_file(file, 1)));
    }
    const std::array stages{attach_stage(program_.get(), GL_VERTEX_SHADER, text),
                            attach_stage(program_.get(), GL_FRAGMENT_SHADER, text)};
    glLinkProgram(program_.get());
    GLint is_linked = 0;
    glGetProgramiv(program_.get(), GL_LINK_STATUS, &is_linked);
    std::optional<Error> error;
    if (is_linked == 0) {
        error = program_error(program_.get(), stages, files);
    }
    for (const GLuint stage : stages) {
        glDeleteShader(stage); // The program keeps it alive.
    }
    if (error) {
        throw BadInput(*error);
    }
    find_uniforms();
}

void Shader::find_uniforms() {
    GLint count = 0;
    glGetProgramiv(program_.get(), GL_ACTIVE_UNIFORMS, &count);
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 256> name{};
        GLint size = 0;
        GLenum type = 0;
        glGetActiveUniform(program_.get(), static_cast<GLuint>(index), name.size(), nullptr, &size, &type, name.data());
        const std::string_view listed = name.data(); // An array is listed as its first element.
        locations_.emplace(listed.substr(0, listed.find('[')), glGetUniformLocation(program_.get(), name.data()));
    }
}

void Shader::use() const {
    glUseProgram(program_.get());
}

template <class Function, class... Values>
void Shader::set_with(Function function, std::string_view name, Values... values) const {
    if (const auto found = locations_.find(name); found != locations_.end()) {
        function(found->second, values...);
    }
}

void Shader::set(const char* name, int value) const {
    set_with(glUniform1i, name, value);
}

void Shader::set(const char* name, float value) const {
    set_with(glUniform1f, name, value);
}

void Shader::set(const char* name, const glm::vec2& value) const {
    set_with(glUniform2fv, name, 1, glm::value_ptr(value));
}

void Shader::set(const char* name, const glm::vec3& value) const {
    set_with(glUniform3fv, name, 1, glm::value_ptr(value));
}

void Shader::set(const char* name, std::span<const glm::vec4> values) const {
    set_with(glUniform4fv, name, static_cast<GLsizei>(values.size()), glm::value_ptr(values.front()));
}

void Shader::set(const char* name, std::span<const glm::mat4> values) const {
    set_with(glUniformMatrix4fv, name, static_cast<GLsizei>(values.size()), GL_FALSE, glm::value_ptr(values.front()));
}

} // namespace kheper
