#include "present/look/material_painter.hpp"

#include "core/hash.hpp"
#include "core/parallel.hpp"

namespace kheper {
namespace {

Pixel to_pixel(const glm::dvec4& shares) {
    return Pixel{glm::clamp(shares, 0.0, 1.0) * 255.0 + 0.5};
}

void paint(const MaterialDef::Look& look, const Patterns& patterns, MaterialImages& images) {
    constexpr int side = MaterialImages::side;
    std::vector<Grain> grains;
    grains.reserve(std::size_t{side} * side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            grains.push_back(patterns.grain(look.pattern, (Vec2{x, y} + 0.5) / double{side}));
        }
    }
    const double highest = std::ranges::max(grains, {}, &Grain::height).height;
    const auto grain_at = [&](int x, int y) -> const Grain& {
        return grains[(y + side) % side * side + (x + side) % side];
    };
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Grain& grain = grain_at(x, y);
            const Vec2 rise{grain_at(x + 1, y).height - grain_at(x - 1, y).height,
                            grain_at(x, y + 1).height - grain_at(x, y - 1).height};
            const Vec2 slope = rise / 100.0 * (side / 2.0);
            images.colour.at(x, y) = to_pixel(
                {glm::pow(glm::vec3{glm::mix(look.colour, look.accent, grain.accent) * grain.shade}, glm::vec3{1.1F}),
                 glm::mix(look.opacity, 1.0, grain.accent)});
            images.finish.at(x, y) = to_pixel({0.5 + slope / 4.0, grain.accent, 1 + (grain.height - highest) / 2});
        }
    }
}

MaterialImages images_from(const MaterialDef& material) {
    MaterialImages images{.colour = resized(or_throw(read_image(material.picture)), glm::ivec2{MaterialImages::side})};
    for (Pixel& pixel : images.colour.pixels) {
        pixel.a = static_cast<std::uint8_t>(pixel.a * material.look.opacity);
    }
    std::ranges::fill(images.finish.pixels, Pixel{128, 128, 255, 255});
    return images;
}

/// A normal map has green up the picture, as Blender's do.
void emboss(Image& finish, const Path& normals) {
    const Image map = resized(or_throw(read_image(normals)), finish.size);
    for (std::size_t index = 0; index < map.pixels.size(); ++index) {
        const Vec3 normal = Vec3{map.pixels[index]} / 127.5 - 1.0;
        const Vec2 slope = Vec2{-normal.x, normal.y} / std::max(normal.z, 0.2);
        finish.pixels[index] = to_pixel({0.5 + slope / 4.0, finish.pixels[index].z / 255.0, 1});
    }
}

} // namespace

std::shared_ptr<const MaterialImages> MaterialPainter::painted(const MaterialDef::Look& look) const {
    constexpr std::size_t most_kept = 64; // Each is 2 MB.
    const std::uint64_t key = hash_of_all(look);
    std::unique_lock lock(sharing_);
    if (const auto known = painted_.find(key); known != painted_.end()) {
        return known->second;
    }
    lock.unlock();
    const auto images = std::make_shared<MaterialImages>();
    paint(look, patterns_, *images);
    lock.lock();
    if (painted_.size() == most_kept) {
        painted_.clear();
    }
    return painted_[key] = images;
}

Stage MaterialPainter::stage_for(const Level& level, const Defs& defs, double weight) const {
    const std::vector<DefId<MaterialDef>> used = materials_in(level);
    return Stage::of_jobs(weight, used.size(), [this, used, &defs](int index) {
        if (const MaterialDef& material = defs[used[index]]; material.picture.empty()) {
            std::ignore = painted(material.look);
        }
    });
}

std::vector<MaterialImages> MaterialPainter::images_of(std::span<const MaterialDef* const> materials) const {
    std::vector<MaterialImages> images(materials.size());
    std::vector<Result<void>> outcomes(materials.size());
    in_parallel(static_cast<int>(materials.size()), core_count(), [&](int index, int /*worker*/) {
        const MaterialDef& material = *materials[index];
        outcomes[index] = catching([&] {
            images[index] = material.picture.empty() ? *painted(material.look) : images_from(material);
            if (!material.normals.empty()) {
                emboss(images[index].finish, material.normals);
            }
        });
    });
    std::ranges::for_each(outcomes, or_throw<void>);
    return images;
}

std::vector<DefId<MaterialDef>> materials_in(const Level& level) {
    std::vector<DefId<MaterialDef>> used;
    const auto note = [&](const std::vector<Surface>& surfaces) {
        for (const Surface& surface : surfaces) {
            if (std::ranges::find(used, surface.material) == used.end()) {
                used.push_back(surface.material);
            }
        }
    };
    note(level.surfaces);
    for (const Machine& machine : level.machines) {
        note(machine.surfaces);
    }
    return used;
}

Materials MaterialPainter::upload(const std::vector<DefId<MaterialDef>>& used, const Defs& defs) const {
    std::vector<const MaterialDef*> materials(used.size());
    std::ranges::transform(used, materials.begin(), [&](DefId<MaterialDef> id) { return &defs[id]; });
    return Materials(images_of(materials));
}

} // namespace kheper
