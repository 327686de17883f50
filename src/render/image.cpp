#include "render/image.hpp"

#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <algorithm>
#include <memory>

namespace kheper {
namespace {

/// The library would unpack any amount, however few pixels there are to fill.
bool unpacks_to_its_size(std::string_view png, glm::ivec2 size) {
    std::string packed;
    for (png.remove_prefix(std::min<std::size_t>(png.size(), 8)); png.size() >= 12;) {
        std::size_t length = 0;
        for (const char byte : png.substr(0, 4)) {
            length = length * 256 + static_cast<unsigned char>(byte);
        }
        packed += png.substr(4, 4) == "IDAT" ? png.substr(8, length) : "";
        png.remove_prefix(std::min(png.size(), length + 12));
    }
    constexpr std::size_t deflates_best_ratio = 1032;
    constexpr std::size_t harmless = 256U << 20U;
    if (packed.size() * deflates_best_ratio < harmless) {
        return true;
    }
    std::string room(std::size_t{8} * (size.x + 1) * (size.y + 1), '\0'); // Four channels of 16 bits, and the filters.
    return stbi_zlib_decode_buffer(room.data(), static_cast<int>(room.size()), packed.data(),
                                   static_cast<int>(packed.size())) >= 0;
}

} // namespace

void Image::paste(const Image& other, glm::ivec2 corner) {
    for (int y = 0; y < other.size.y; ++y) {
        std::copy_n(&other.at(0, y), other.size.x, &at(corner.x, corner.y + y));
    }
}

Result<Image> read_image(const Path& path) {
    return catching([&] { return or_throw(decode_image(or_throw(read_file(path, 80)), path.string())); });
}

Result<Image> decode_image(std::string_view file, const std::string& name) {
    constexpr int longest_side = 4096;
    return catching([&] {
        const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
        const auto count = static_cast<int>(file.size());
        glm::ivec2 size{};
        // The library would take any of nine formats, and checks the size of only these two.
        if (!file.starts_with("\x89PNG") && !file.starts_with("\xFF\xD8")) {
            throw BadInput({name, 0, "is not a PNG or a JPEG, whatever its name. Export it as one"});
        }
        stbi_info_from_memory(bytes, count, &size.x, &size.y, nullptr);
        if (size.x > longest_side || size.y > longest_side) {
            throw BadInput({name, 0, "is more than 4,096 pixels on a side"});
        }
        if (file.starts_with("\x89PNG") && !unpacks_to_its_size(file, size)) {
            throw BadInput({name, 0, "is damaged: its data does not unpack to a picture of its size"});
        }
        const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
            stbi_load_from_memory(bytes, count, &size.x, &size.y, nullptr, 4), stbi_image_free);
        if (!pixels) {
            throw BadInput({name, 0, "is not a whole picture"});
        }
        Image image(size);
        std::copy_n(reinterpret_cast<const Pixel*>(pixels.get()), image.pixels.size(), image.pixels.begin());
        return image;
    });
}

ImageOutline outline_of_image(const Path& path) {
    const std::string file = read_file(path, 80).value_or("");
    ImageOutline outline;
    int channels = 0;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()),
                              &outline.size.x, &outline.size.y, &channels) == 0) {
        return {};
    }
    // Many a picture has a channel for opacity that it does not use.
    if (channels % 2 == 0) {
        const Image image = decode_image(file, "").value_or(Image());
        outline.is_opaque = std::ranges::all_of(image.pixels, [](const Pixel& pixel) { return pixel.a > 250; });
    }
    return outline;
}

Image resized(const Image& image, glm::ivec2 size) {
    Image result(size);
    stbir_resize_uint8_srgb_edgemode(&image.pixels.front().x, image.size.x, image.size.y, 0, &result.pixels.front().x,
                                     size.x, size.y, 0, 4, 3, 0, STBIR_EDGE_WRAP);
    return result;
}

Result<void> write_png(const Path& path, const Image& image) {
    std::string bytes;
    const auto append = [](void* into, void* data, int size) {
        static_cast<std::string*>(into)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, 4, image.pixels.data(), 0);
    return write_file(path, bytes);
}

} // namespace kheper
