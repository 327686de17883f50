#include "render/image.hpp"

#include <stb_image_write.h>

namespace kheper {

void Image::paste(const Image& other, glm::ivec2 corner) {
    for (int y = 0; y < other.size.y; ++y) {
        std::copy_n(&other.at(0, y), other.size.x, &at(corner.x, corner.y + y));
    }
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
