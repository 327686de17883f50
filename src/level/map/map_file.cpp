#include "level/map/map_file.hpp"

#include "core/angles.hpp"
#include "core/text.hpp"
#include "level/map/map_lexer.hpp"

#include <fmt/core.h>

#include <map>

namespace kheper {
namespace {

class MapParser {
public:
    MapParser(std::string_view text, const std::string& path) : lexer_(text, path) { map_.path = path; }

    MapFile parse() && {
        while (!lexer_.at_end()) {
            if (map_.entities.size() == most_entities) {
                lexer_.fail(fmt::format("more than {} entities", most_entities));
            }
            map_.entities.push_back(entity());
        }
        if (map_.entities.empty()) {
            lexer_.fail("there is nothing in this map");
        }
        // An editor may leave out the flags of most faces, and a Quake map may have a brush pasted from elsewhere.
        const auto in_folders =
            std::ranges::count_if(map_.textures, [](const std::string& name) { return name.contains('/'); });
        map_.is_after_quake =
            2 * flagged_faces_ > faces_ || (flagged_faces_ > 0 && 2 * in_folders > std::ssize(map_.textures));
        return std::move(map_);
    }

private:
    MapEntity entity() {
        lexer_.expect('{', "to begin an entity");
        MapEntity entity;
        entity.line = lexer_.line();
        while (!lexer_.accept('}')) {
            if (lexer_.accept('{')) {
                solid(entity);
            } else if (lexer_.peek() == '"') {
                entity.keys.push_back(key());
            } else {
                lexer_.unexpected(fmt::format("a key, a brush or '}}' in the entity from line {}", entity.line));
            }
        }
        return entity;
    }

    MapKey key() {
        const int line = lexer_.line();
        std::string name = lexer_.quoted();
        if (lexer_.peek() != '"' || lexer_.line() != line) {
            lexer_.fail_at(line, fmt::format("the key {} has no value in quotes after it", in_quotes(name)));
        }
        return {std::move(name), lexer_.quoted(), line};
    }

    void solid(MapEntity& entity) {
        const int line = lexer_.line();
        if (++solids_ > most_brushes) {
            lexer_.fail(fmt::format("more than {} brushes and patches", most_brushes));
        }
        if (lexer_.accept_word("patchDef2")) {
            entity.patches.push_back(patch(line));
            lexer_.expect('}', "to end the patch");
        } else if (lexer_.accept_word("brushDef")) {
            lexer_.expect('{', "after brushDef");
            entity.brushes.push_back(brush(line, true));
            lexer_.expect('}', "to end the brush");
        } else {
            entity.brushes.push_back(brush(line, false));
        }
    }

    MapBrush brush(int line, bool is_brush_def) {
        MapBrush brush{line, {}};
        brush.faces.reserve(6);
        while (!lexer_.accept('}')) {
            if (lexer_.peek() != '(') {
                lexer_.unexpected(fmt::format("a face or '}}' in the brush from line {}", line));
            }
            if (brush.faces.size() == most_brush_faces) {
                lexer_.fail(fmt::format("a brush has more than {} faces", most_brush_faces));
            }
            brush.faces.push_back(face(is_brush_def));
        }
        return brush;
    }

    MapFace face(bool is_brush_def) {
        const Vec3 a = point();
        const Vec3 b = point();
        const Vec3 c = point();
        MapFace face;
        face.plane = plane_through(a, direction(cross(c - a, b - a)));
        if (is_brush_def) {
            // The matrix counts in repeats of an image that we do not have, so it says nothing about size.
            lexer_.expect('(', "to begin the texture matrix");
            point();
            point();
            lexer_.expect(')', "to end the texture matrix");
            face.texture = texture();
            face.axes = paraxial_axes(face.plane.normal);
        } else {
            face.texture = texture();
            face.axes = alignment(face.plane.normal);
        }
        ++faces_;
        if (lexer_.at_number()) {
            ++flagged_faces_;
            face.contents = static_cast<std::uint32_t>(static_cast<std::int64_t>(lexer_.number()));
            lexer_.number();
            lexer_.number();
        }
        return face;
    }

    TextureAxes alignment(const Vec3& normal) {
        TextureAxes axes;
        if (lexer_.peek() == '[') {
            valve_axis(axes.u, axes.shift.x);
            valve_axis(axes.v, axes.shift.y);
            lexer_.number(); // The axes already hold this rotation.
        } else {
            const Vec2 shift{lexer_.number(), lexer_.number()};
            axes = paraxial_axes(normal, lexer_.number());
            axes.shift = shift;
        }
        for (Vec3* axis : {&axes.u, &axes.v}) {
            const double scale = lexer_.number();
            *axis /= scale == 0 ? 1 : scale;
        }
        return axes;
    }

    void valve_axis(Vec3& axis, double& shift) {
        lexer_.expect('[', "to begin a texture axis");
        axis = three_numbers();
        shift = lexer_.number();
        lexer_.expect(']', "to end a texture axis");
    }

    MapPatch patch(int line) {
        lexer_.expect('{', "after patchDef2");
        MapPatch patch{.line = line, .texture = texture(), .controls = {}};
        lexer_.expect('(', "before the patch's size");
        patch.rows = patch_side();
        patch.columns = patch_side();
        three_numbers();
        lexer_.expect(')', "after the patch's size");
        lexer_.expect('(', "to begin the control points");
        for (int row = 0; row < patch.rows; ++row) {
            lexer_.expect('(', "to begin a row of control points");
            for (int column = 0; column < patch.columns; ++column) {
                patch.controls.push_back(control_point());
            }
            lexer_.expect(')', "to end a row of control points");
        }
        lexer_.expect(')', "to end the control points");
        lexer_.expect('}', "to end patchDef2");
        return patch;
    }

    int patch_side() {
        const double side = lexer_.number();
        if (side < 3 || side > most_patch_side || std::fmod(side, 2) != 1) {
            lexer_.fail(fmt::format("a patch's side is {}, but must be odd, from 3 to {}", side, most_patch_side));
        }
        return static_cast<int>(side);
    }

    Vec3 control_point() {
        lexer_.expect('(', "to begin a control point");
        const Vec3 place = three_numbers();
        if (glm::any(glm::greaterThan(glm::abs(place), Vec3{farthest_coordinate}))) {
            lexer_.fail(fmt::format("a patch reaches beyond ±{}", farthest_coordinate));
        }
        lexer_.number();
        lexer_.number();
        lexer_.expect(')', "to end a control point");
        return place;
    }

    Vec3 point() {
        lexer_.expect('(', "to begin a point");
        const Vec3 place = three_numbers();
        lexer_.expect(')', "to end a point");
        return place;
    }

    Vec3 three_numbers() { return Vec3{lexer_.number(), lexer_.number(), lexer_.number()}; }

    int texture() {
        std::string name = lower_case(lexer_.peek() == '"' ? lexer_.quoted() : lexer_.word("a texture name"));
        const auto [entry, is_new] = texture_indices_.try_emplace(name, static_cast<int>(map_.textures.size()));
        if (is_new) {
            map_.textures.push_back(std::move(name));
        }
        return entry->second;
    }

    MapLexer lexer_;
    MapFile map_;
    std::map<std::string, int> texture_indices_;
    std::size_t solids_ = 0;
    std::size_t faces_ = 0;
    std::size_t flagged_faces_ = 0;
};

/// Zero if there seems to be none. Editors put each brace at the start of a line, so this need not read any number,
/// and refuses in a moment what the parser would take seconds to come to.
int line_of_brush_too_many(std::string_view text) {
    constexpr std::size_t shortest_brush = 4;
    std::size_t brushes = 0;
    int depth = 0;
    for (int line = 1; text.size() > (most_brushes - brushes) * shortest_brush; ++line) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size() - 1));
        const std::string_view rest = text.substr(0, text.find('\n'));
        const bool opens = rest.starts_with('{') && !rest.contains('}');
        depth += (opens ? 1 : 0) - (rest.ends_with('}') || rest.ends_with("}\r") ? 1 : 0);
        if (opens && depth == 2 && ++brushes > most_brushes) {
            return line;
        }
        text.remove_prefix(std::min(rest.size() + 1, text.size()));
    }
    return 0;
}

} // namespace

TextureAxes paraxial_axes(const Vec3& normal, double rotation) {
    const Vec3 lean = glm::abs(normal);
    TextureAxes base{.u = {1, 0, 0}, .v = {0, 0, -1}};
    const double turn = -rotation;
    if (lean.z >= lean.x && lean.z >= lean.y) {
        base.v = {0, -1, 0};
    } else if (lean.x >= lean.y) {
        base.u = {0, 1, 0};
    }
    const double cosine = cos_degrees(turn);
    const double sine = sin_degrees(turn);
    return {.u = base.u * cosine + base.v * sine, .v = base.v * cosine - base.u * sine};
}

const MapKey* MapEntity::find(std::string_view name) const {
    const auto last = std::ranges::find(keys.rbegin(), keys.rend(), name, &MapKey::name);
    return last == keys.rend() ? nullptr : &*last;
}

std::string_view MapEntity::value(std::string_view name) const {
    const MapKey* key = find(name);
    return key != nullptr ? key->value : std::string_view{};
}

Result<MapFile> parse_map(std::string_view text, const std::string& path) {
    if (const std::optional<std::string> fault = encoding_fault(text)) {
        return std::unexpected(Error{path, 1, *fault});
    }
    if (const int line = line_of_brush_too_many(text); line > 0) {
        return std::unexpected(Error{path, line, fmt::format("more than {} brushes and patches", most_brushes)});
    }
    return catching([&] { return MapParser(text, path).parse(); });
}

} // namespace kheper
