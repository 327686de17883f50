#include "model/gltf/document.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

namespace kheper {
namespace {

constexpr std::size_t most_model_megabytes = 64;

/// The library walks JSON by recursion, so one that is nested without end would overflow the stack.
bool is_nested_too_deeply(std::string_view json) {
    int depth = 0;
    bool is_quoted = false;
    for (std::size_t at = 0; at < json.size() && depth < 64; ++at) {
        is_quoted = is_quoted != (json[at] == '"');
        if (is_quoted) {
            at += json[at] == '\\' ? 1 : 0;
        } else {
            depth += static_cast<int>(json[at] == '[' || json[at] == '{') -
                     static_cast<int>(json[at] == ']' || json[at] == '}');
        }
    }
    return depth >= 64;
}

/// Any other of `KHR_materials_` only refines a look, and is passed over.
bool is_understood(std::string_view extension) {
    return extension.starts_with("KHR_materials_") || extension == "KHR_mesh_quantization" ||
           extension == "KHR_texture_transform" || extension == "KHR_lights_punctual";
}

template <class Number>
float number_at(const char* bytes, bool is_share) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    const auto value = static_cast<float>(number);
    return is_share ? std::max(value / static_cast<float>(std::numeric_limits<Number>::max()), -1.0F) : value;
}

using NumberReader = float (*)(const char*, bool);

NumberReader reader_of(int type) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return number_at<std::int8_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return number_at<std::uint8_t>;
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return number_at<std::int16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return number_at<std::uint16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return number_at<std::uint32_t>;
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return number_at<float>;
    default:
        return nullptr;
    }
}

} // namespace

GltfDocument::GltfDocument(const Path& path) : files_{path} {
    parse(or_throw(read_file(path, most_model_megabytes)));
}

void GltfDocument::refuse(const std::string& cause) const {
    throw BadInput({files_.front().string(), 0, cause});
}

std::string GltfDocument::read_beside(const std::string& name) {
    const Path folder = files_.front().parent_path();
    const Path file = (folder / name).lexically_normal();
    if (!is_within(file, folder.empty() ? "." : folder)) {
        refuse(fmt::format("names {}, which is outside its own folder. Export it as a .glb", in_quotes(name)));
    }
    Result<std::string> bytes = read_file(files_.emplace_back(file), most_model_megabytes);
    if (!bytes) {
        refuse(fmt::format("needs {}, which {}", in_quotes(name), bytes.error().cause));
    }
    if (bytes_read_ += bytes->size(); bytes_read_ > most_model_megabytes << 20U) {
        refuse("names more than 64 MB of files");
    }
    return std::move(*bytes);
}

void GltfDocument::parse(const std::string& text) {
    constexpr std::size_t glb_heading = 20;
    const bool is_binary = text.starts_with("glTF") && text.size() >= glb_heading;
    const std::string_view json =
        is_binary ? std::string_view(text).substr(glb_heading,
                                                  static_cast<std::size_t>(number_at<std::uint32_t>(&text[12], false)))
                  : text;
    if (is_binary ? text[4] != 2 : !json.substr(0, 64).contains('{')) {
        refuse(is_binary ? "is not glTF 2.0. Export it again as that"
                         : "is not glTF, whatever its name. Export it as glTF 2.0");
    }
    if (is_nested_too_deeply(json)) {
        refuse("is damaged: its JSON is nested more than 64 deep");
    }
    tinygltf::TinyGLTF library;
    library.SetFsCallbacks({.FileExists = [](const auto&...) { return true; },
                            .ExpandFilePath = [](const std::string& name, void*) { return name; },
                            .ReadWholeFile =
                                [this](std::vector<unsigned char>* into, std::string*, const std::string& name, void*) {
                                    const std::string bytes = read_beside(name);
                                    into->assign(bytes.begin(), bytes.end());
                                    return true;
                                },
                            .WriteWholeFile = [](const auto&...) { return false; },
                            .GetFileSizeInBytes = [](const auto&...) { return true; }});
    // A picture is decoded only if it is used. The library does not check the end of a view, so `bytes_of` reads those.
    library.SetImageLoader(
        [](tinygltf::Image* image, int, std::string*, std::string*, int, int, const unsigned char* bytes, int size,
           void*) {
            image->image.assign(bytes, bytes + (image->bufferView < 0 ? size : 0));
            return true;
        },
        nullptr);
    std::string fault;
    std::string warning;
    const auto size = static_cast<unsigned>(text.size());
    const bool is_parsed = is_binary
                               ? library.LoadBinaryFromMemory(&gltf_, &fault, &warning,
                                                              reinterpret_cast<const unsigned char*>(text.data()), size)
                               : library.LoadASCIIFromString(&gltf_, &fault, &warning, text.data(), size, "");
    if (const auto needed = std::ranges::find_if_not(gltf_.extensionsRequired, is_understood);
        needed != gltf_.extensionsRequired.end()) {
        refuse(fmt::format(
            "needs the extension {}, which the game does not read. Export it from Blender with the default settings",
            in_quotes(*needed)));
    }
    if (!gltf_.asset.version.empty() && !gltf_.asset.version.starts_with('2')) {
        refuse("is not glTF 2.0. Export it again as that");
    }
    if (!is_parsed) {
        refuse("is damaged: " + fault.substr(0, std::min<std::size_t>(fault.find('\n'), 200)));
    }
}

std::string_view GltfDocument::bytes_of(int view) const {
    const tinygltf::BufferView& part = at(gltf_.bufferViews, view, "buffer view");
    const std::vector<unsigned char>& data = at(gltf_.buffers, part.buffer, "buffer").data;
    if (part.byteOffset > data.size() || part.byteLength > data.size() - part.byteOffset) {
        refuse(fmt::format("is damaged: buffer view {} runs past the end of its buffer", view));
    }
    return {reinterpret_cast<const char*>(data.data()) + part.byteOffset, part.byteLength};
}

void GltfDocument::unpack(std::span<glm::vec4> items, const tinygltf::Accessor& form, int view,
                          std::size_t offset) const {
    const NumberReader read = reader_of(form.componentType);
    const int numbers = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(form.type));
    if (read == nullptr || (numbers > 4 && numbers != 16) || numbers < 1) {
        refuse("is damaged: an accessor has a type that no mesh, skin or clip can have");
    }
    const std::string_view bytes = bytes_of(view);
    const int width = std::min(numbers, 4);
    const std::size_t number_size = tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(form.componentType));
    const std::size_t given_stride = numbers == 16 ? 0 : gltf_.bufferViews[view].byteStride;
    const std::size_t stride = given_stride > 0 ? given_stride : width * number_size;
    if (!items.empty() &&
        (offset > bytes.size() || (items.size() - 1) * stride + width * number_size > bytes.size() - offset)) {
        refuse(fmt::format("is damaged: an accessor runs past the end of buffer view {}", view));
    }
    const bool is_share = form.normalized && form.componentType != TINYGLTF_COMPONENT_TYPE_FLOAT;
    for (glm::vec4& item : items) {
        for (int index = 0; index < width; ++index) {
            if (item[index] = read(&bytes[offset + index * number_size], is_share); !std::isfinite(item[index])) {
                refuse(fmt::format("is damaged: buffer view {} has a number that is not finite", view));
            }
        }
        offset += stride;
    }
}

std::vector<glm::vec4> GltfDocument::items_of(int accessor) const {
    const tinygltf::Accessor& form = at(gltf_.accessors, accessor, "accessor");
    const auto changes = static_cast<std::size_t>(form.sparse.isSparse ? form.sparse.count : 0);
    if (form.count > most_items || changes > form.count) {
        refuse("is too large: an accessor has more than a million items");
    }
    constexpr glm::vec4 blank{0, 0, 0, 1};
    std::vector<glm::vec4> items(form.count * (form.type == TINYGLTF_TYPE_MAT4 ? 4 : 1), blank);
    if (form.bufferView >= 0) {
        unpack(items, form, form.bufferView, form.byteOffset);
    }
    if (changes > 0) {
        tinygltf::Accessor places_form;
        places_form.type = TINYGLTF_TYPE_SCALAR;
        places_form.componentType = form.sparse.indices.componentType;
        std::vector<glm::vec4> places(changes);
        std::vector<glm::vec4> values(changes, blank);
        unpack(places, places_form, form.sparse.indices.bufferView, form.sparse.indices.byteOffset);
        unpack(values, form, form.sparse.values.bufferView, form.sparse.values.byteOffset);
        for (std::size_t change = 0; change < changes; ++change) {
            if (places[change].x < 0 || places[change].x >= static_cast<float>(items.size())) {
                refuse(fmt::format("is damaged: accessor {} changes an item that it does not have", accessor));
            }
            items[static_cast<std::size_t>(places[change].x)] = values[change];
        }
    }
    return items;
}

glm::vec4 vector_of(std::span<const double> numbers, glm::vec4 otherwise) {
    for (int index = 0; index < std::min<int>(4, static_cast<int>(numbers.size())); ++index) {
        otherwise[index] = static_cast<float>(std::clamp(numbers[index], -1e9, 1e9));
    }
    return otherwise;
}

} // namespace kheper
