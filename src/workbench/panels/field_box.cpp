#include "workbench/panels/field_box.hpp"

#include "core/text.hpp"
#include "workbench/panels/widgets.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace kheper {
namespace {

/// One to a line.
bool words_box(std::vector<std::string>& words) {
    std::string lines = fmt::format("{}", fmt::join(words, "\n"));
    const float height = ImGui::GetTextLineHeight() * static_cast<float>(std::min<std::size_t>(words.size(), 6) + 2);
    if (!ImGui::InputTextMultiline("##words", &lines, {0, height})) {
        return false;
    }
    const std::vector<std::string_view> typed = split(lines, "\n");
    words.assign(typed.begin(), typed.end());
    return true;
}

template <int Size>
bool coordinates_box(glm::vec<Size, double>& point, Range range) {
    const bool has_moved = ImGui::DragScalarN("##point", ImGuiDataType_Double, &point.x, Size, 0.1F, &range.least,
                                              &range.most, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    point = has_moved ? glm::round(point * 100.0) / 100.0 : point;
    return has_moved;
}

bool points_box(std::vector<Vec2>& points, Range range) {
    const std::vector<Vec2> before = points;
    ImGui::BeginGroup();
    for (int index = 0; index < std::ssize(points); ++index) {
        ImGui::PushID(index);
        ImGui::SetNextItemWidth(-2 * ImGui::GetFontSize());
        coordinates_box(points[index], range);
        ImGui::SameLine();
        if (ImGui::Button("×")) {
            points.erase(points.begin() + index);
        }
        ImGui::PopID();
    }
    if (ImGui::SmallButton("Add")) {
        points.emplace_back(std::clamp(0.0, range.least, range.most));
    }
    ImGui::EndGroup();
    return points != before;
}

std::optional<std::string> colour_box(const Colour& colour) {
    glm::vec3 parts = colour;
    if (!ImGui::ColorEdit3("##colour", &parts.x, ImGuiColorEditFlags_DisplayHex)) {
        return std::nullopt;
    }
    const glm::ivec3 bytes = glm::round(glm::clamp(parts, 0.0F, 1.0F) * 255.0F);
    return fmt::format("\"#{:02x}{:02x}{:02x}\"", bytes.r, bytes.g, bytes.b);
}

bool value_box(const FieldNode& field, FieldNode::Value& value) {
    using enum FieldNode::Kind;
    switch (field.kind) {
    case number:
    case count:
        return number_box("##number", std::get<double>(value), field.range, field.kind == count);
    case flag:
        return ImGui::Checkbox("##flag", &std::get<bool>(value));
    case text:
        return ImGui::InputText("##text", &std::get<std::string>(value));
    case words:
        return words_box(std::get<std::vector<std::string>>(value));
    case vector:
        return coordinates_box(std::get<Vec3>(value), field.range);
    case points:
        return points_box(std::get<std::vector<Vec2>>(value), field.range);
    case curve:
        return curve_box(std::get<std::vector<Vec2>>(value), field.range);
    default:
        return choice_box("##pick", std::get<std::string>(value), field.choices);
    }
}

} // namespace

std::optional<std::string> field_box(const FieldNode& field) {
    if (field.kind == FieldNode::Kind::colour) {
        return colour_box(std::get<Vec3>(field.value));
    }
    FieldNode::Value value = field.value;
    return value_box(field, value) ? std::optional(toml_of(value)) : std::nullopt;
}

std::string help_for(const FieldNode& field) {
    const Range& range = field.range;
    const bool is_number = std::holds_alternative<double>(field.value) && range.least != range.most;
    return is_number ? fmt::format("{}\nFrom {} to {}{}{}. Ctrl+click to type it.", field.help, range.least, range.most,
                                   range.unit.empty() ? "" : " ", range.unit)
                     : field.help;
}

} // namespace kheper
