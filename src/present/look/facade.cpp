#include "present/look/facade.hpp"

#include "render/image.hpp"

namespace kheper {

Facade::Facade(const MaterialDef& material) {
    const ImageOutline picture = material.picture.empty() ? ImageOutline{} : outline_of_image(material.picture);
    repeat = Vec2{picture.size} * (material.look.size / picture.size.x);
    has_holes = !picture.is_opaque;
    is_clear = has_holes || material.look.opacity < 1;
}

} // namespace kheper
