#include "model/gltf/paints.hpp"

#include "core/text.hpp"
#include "model/points.hpp"

#include <algorithm>
#include <cmath>

namespace kheper {
namespace {

constexpr std::size_t most_pictures = 64;

/// Null if it is not there.
const tinygltf::Value& setting_of(const tinygltf::ExtensionMap& extensions, const std::string& extension,
                                  const std::string& key) {
    static const tinygltf::Value none;
    const auto found = extensions.find(extension);
    return found != extensions.end() && found->second.Has(key) ? found->second.Get(key) : none;
}

float number_or(const tinygltf::Value& value, float otherwise) {
    return value.IsNumber() ? static_cast<float>(std::clamp(value.GetNumberAsDouble(), -1e6, 1e6)) : otherwise;
}

glm::mat3 texel_transform(const tinygltf::ExtensionMap& extensions) {
    const auto setting = [&](const char* key) { return setting_of(extensions, "KHR_texture_transform", key); };
    const auto pair_or = [](const tinygltf::Value& value, float otherwise) {
        return value.ArrayLen() == 2 ? glm::vec2{number_or(value.Get(0), otherwise), number_or(value.Get(1), otherwise)}
                                     : glm::vec2{otherwise};
    };
    const glm::vec2 scale = pair_or(setting("scale"), 1);
    const float turn = number_or(setting("rotation"), 0);
    return {glm::vec3{std::cos(turn), -std::sin(turn), 0} * scale.x,
            glm::vec3{std::sin(turn), std::cos(turn), 0} * scale.y, glm::vec3{pair_or(setting("offset"), 0), 1}};
}

} // namespace

/// A point has one place in all its pictures, which the first of them decides.
template <class Use>
std::uint8_t GltfPaints::map_for(const Use& use, Paint& paint) {
    const int image = use.index < 0 ? -1 : gltf_.at(gltf_->textures, use.index, "texture").source;
    if (image < 0) {
        return 0;
    }
    if (paint.point.maps == Pixel{}) {
        paint.texel_set = use.texCoord;
        paint.to_texel = texel_transform(use.extensions);
    }
    if (std::ranges::count(images_, image) == 0) {
        images_.push_back(image);
    }
    if (images_.size() > most_pictures) {
        gltf_.refuse("is too large: it uses more than 64 pictures");
    }
    return static_cast<std::uint8_t>(std::ranges::find(images_, image) - images_.begin() + 1);
}

GltfPaints::Paint GltfPaints::paint_of(int material) {
    if (material < 0) {
        return {.colour = {0.6, 0.6, 0.6, 1}, .point = {.finish = packed({0, 0.6, 0, 0})}, .is_two_sided = true};
    }
    const tinygltf::Material& given = gltf_.at(gltf_->materials, material, "material");
    const tinygltf::PbrMetallicRoughness& pbr = given.pbrMetallicRoughness;
    const float strength =
        number_or(setting_of(given.extensions, "KHR_materials_emissive_strength", "emissiveStrength"), 1);
    // Nothing is sorted, so what would be blended is cut away where it is less than half there.
    const double cut =
        given.alphaMode == "MASK" ? given.alphaCutoff : 0.5 * vector_of(pbr.baseColorFactor, glm::vec4{1}).a;
    Paint paint{.colour = vector_of(pbr.baseColorFactor, glm::vec4{1}),
                .point = {.glow = packed_glow(vector_of(given.emissiveFactor, {}) * strength),
                          .finish = packed({pbr.metallicFactor, pbr.roughnessFactor,
                                            given.alphaMode == "OPAQUE" ? 0 : cut, given.normalTexture.scale / 2})},
                .is_two_sided = given.doubleSided};
    paint.point.maps.x = map_for(pbr.baseColorTexture, paint);
    paint.point.maps.y = map_for(pbr.metallicRoughnessTexture, paint);
    paint.point.maps.z = map_for(given.normalTexture, paint);
    paint.point.maps.w = map_for(given.emissiveTexture, paint);
    return paint;
}

std::vector<Image> GltfPaints::pictures() const {
    const int largest = images_.size() > 16 ? 512 : 1024; // Either way, at most 64 MB.
    std::vector<Image> pictures;
    glm::ivec2 size{1};
    for (const int index : images_) {
        const tinygltf::Image& image = gltf_.at(gltf_->images, index, "picture");
        const std::string_view bytes =
            image.bufferView >= 0
                ? gltf_.bytes_of(image.bufferView)
                : std::string_view(reinterpret_cast<const char*>(image.image.data()), image.image.size());
        const Result<Image> picture = decode_image(bytes, "");
        if (!picture) {
            gltf_.refuse("its picture " + in_quotes(image.name.empty() ? std::to_string(index) : image.name) + " " +
                         picture.error().cause);
        }
        const glm::ivec2 kept = glm::min(picture->size, largest);
        pictures.push_back(kept == picture->size ? *picture : resized(*picture, kept));
        size = glm::max(size, kept);
    }
    for (Image& picture : pictures) {
        picture = picture.size == size ? picture : resized(picture, size);
    }
    return pictures;
}

} // namespace kheper
