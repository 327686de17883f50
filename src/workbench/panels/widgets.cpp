#include "workbench/panels/widgets.hpp"

#include "core/text.hpp"
#include "defs/palette.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

namespace kheper {
namespace {

double to_digits(double value, int digits) {
    return parse_number(fmt::format("{:.{}g}", value, digits)).value_or(value);
}

/// What the item with that id started from when the mouse took hold of it, as it has been changed since. A value that
/// is read back from its file is rounded, and a slow drag would never get anywhere.
template <class Value>
Value& held_value(ImGuiID id, const Value& fresh) {
    static std::tuple<ImGuiID, int, Value> held;
    auto& [holder, frame, value] = held;
    if (holder != id || frame < ImGui::GetFrameCount() - 1) {
        value = fresh;
    }
    holder = id;
    frame = ImGui::GetFrameCount();
    return value;
}

/// Every number here is a slider or a drag, which turns into a box of text for the while.
bool is_number_being_typed() {
    return ImGui::GetActiveID() != 0 && ImGui::TempInputIsActive(ImGui::GetActiveID());
}

} // namespace

void accept_decimal_commas() {
    ImGuiIO& io = ImGui::GetIO();
    if (is_number_being_typed()) {
        std::ranges::replace(io.InputQueueCharacters, ImWchar{','}, ImWchar{'.'});
    }
    // What is pasted comes another way.
    static const char* (*read_clipboard)(void*) = nullptr;
    const char* (*const read_as_number)(void*) = [](void* user) {
        static std::string text;
        const char* held = read_clipboard(user);
        text = held != nullptr ? held : "";
        std::ranges::replace(text, ',', is_number_being_typed() ? '.' : ',');
        return text.c_str();
    };
    if (io.GetClipboardTextFn != read_as_number) {
        read_clipboard = std::exchange(io.GetClipboardTextFn, read_as_number);
    }
}

void text_line(std::string_view text) {
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
}

void dim_line(std::string_view text) {
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
    text_line(text);
    ImGui::PopStyleColor();
}

void tooltip(std::string_view text) {
    if (!text.empty() && ImGui::IsItemHovered() && !ImGui::IsAnyItemActive()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(24 * ImGui::GetFontSize());
        std::string plain(text);
        std::ranges::replace(plain, '`', '\''); // Help is also Markdown, for the reference page.
        ImGui::TextUnformatted(plain.c_str());
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

bool choice_box(const char* label, std::string& value, std::span<const std::string> choices) {
    const std::string before = value;
    if (ImGui::BeginCombo(label, value.c_str(), ImGuiComboFlags_HeightLarge)) {
        for (const std::string& choice : choices) {
            if (ImGui::Selectable(choice.c_str(), choice == before)) {
                value = choice;
            }
            if (choice == before) {
                ImGui::SetItemDefaultFocus();
            }
        }
        ImGui::EndCombo();
    }
    return value != before;
}

bool number_box(const char* label, double& value, Range range, bool is_whole) {
    constexpr double widest_slider = 360;
    const bool is_held = ImGui::GetActiveID() == ImGui::GetID(label);
    double unheld = value;
    double& shown = is_held ? held_value(ImGui::GetID(label), value) : unheld;
    const std::string format = fmt::format("{} {}", is_whole ? "%.0f" : "%.6g", range.unit);
    const ImGuiSliderFlags flags = ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat;
    const auto pace = static_cast<float>(std::max(std::abs(shown) / 200, is_whole || range.most > 3600 ? 0.2 : 0.002));
    const bool has_moved =
        range.most - range.least <= widest_slider
            ? ImGui::SliderScalar(label, ImGuiDataType_Double, &shown, &range.least, &range.most, format.c_str(), flags)
            : ImGui::DragScalar(label, ImGuiDataType_Double, &shown, pace, &range.least, &range.most, format.c_str(),
                                flags);
    const bool is_typed = ImGui::TempInputIsActive(ImGui::GetID(label));
    const double rounded =
        std::clamp(is_whole ? std::round(shown) : to_digits(shown, is_typed ? 12 : 3), range.least, range.most);
    return has_moved && std::exchange(value, rounded) != rounded;
}

bool count_box(const char* label, int& value, int least, int most, const char* format) {
    return ImGui::SliderInt(label, &value, least, most, format, ImGuiSliderFlags_AlwaysClamp);
}

Plot::Plot(const char* id, const Vec2& size, const Vec2& low, const Vec2& high)
    : ink(*ImGui::GetWindowDrawList()), corner_(vec(ImGui::GetCursorScreenPos())), size_(glm::max(size, 16.0)),
      low_(low), high_(high) {
    ImGui::InvisibleButton(id, im(size_));
    ink.AddRectFilled(im(corner_), im(corner_ + size_), im(palette::obsidian), 3);
    ink.PushClipRect(im(corner_), im(corner_ + size_), true);
}

ImVec2 Plot::at(const Vec2& point) const {
    const Vec2 share = (point - low_) / (high_ - low_);
    return im(corner_ + Vec2{share.x, 1 - share.y} * size_);
}

Vec2 Plot::mouse() const {
    const Vec2 share = glm::clamp((vec(ImGui::GetMousePos()) - corner_) / size_, 0.0, 1.0);
    return glm::mix(low_, high_, Vec2{share.x, 1 - share.y});
}

int Plot::point_under_mouse(std::span<const Vec2> points) const {
    int found = -1;
    double nearest = 12;
    for (int index = 0; index < std::ssize(points) && ImGui::IsItemHovered(); ++index) {
        if (const double gap = distance(vec(at(points[index])), vec(ImGui::GetMousePos())); gap < nearest) {
            nearest = gap;
            found = index;
        }
    }
    return found;
}

int Plot::dragged_point(std::span<const Vec2> points) const {
    if (!ImGui::IsItemActive()) {
        return -1;
    }
    const int index = held_value(ImGui::GetItemID(), point_under_mouse(points));
    return index < std::ssize(points) && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2) ? index : -1;
}

void Plot::label(const Vec2& point, const std::string& text, ImU32 colour, const Vec2& anchor) const {
    const Vec2 corner = vec(at(point)) - vec(ImGui::CalcTextSize(text.c_str())) * anchor;
    ink.AddText(im(glm::round(corner)), colour, text.c_str());
}

bool curve_box(std::vector<Vec2>& points, Range range) {
    const bool is_of_shares = range.most <= 1;
    Vec2 most{1};
    for (const Vec2& point : points) {
        most = glm::max(most, is_of_shares ? most : glm::min(point * 1.25, range.most));
    }
    // The view must not run away from a point that is being dragged toward its edge.
    const ImGuiID id = ImGui::GetID("curve");
    most = ImGui::GetActiveID() == id ? held_value(id, most) : most;
    const Plot plot("curve", {ImGui::GetContentRegionAvail().x, 120}, most * -0.08, most * 1.08);

    const std::vector<Vec2> before = points;
    const Vec2 mouse =
        glm::clamp(Vec2{to_digits(plot.mouse().x, 2), to_digits(plot.mouse().y, 2)}, range.least, range.most);
    const int hovered = plot.point_under_mouse(points);
    if (const int index = plot.dragged_point(points); index >= 0) {
        const bool is_in_order = (index == 0 || points[index - 1].x < mouse.x) &&
                                 (index + 1 == std::ssize(points) || mouse.x < points[index + 1].x);
        points[index] = {is_in_order ? mouse.x : points[index].x, mouse.y};
    } else if (hovered >= 0 && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        points.erase(points.begin() + hovered);
    } else if (hovered < 0 && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        points.insert(std::ranges::lower_bound(points, mouse.x, {}, [](const Vec2& point) { return point.x; }), mouse);
    }

    const ImU32 faint = im(palette::linen, 0.5);
    const Curve curve{points};
    plot.ink.AddRect(plot.at({0, most.y}), plot.at({most.x, 0}), im(palette::linen, 0.2));
    plot.label(most, fmt::format("{:.4g}, {:.3g} ", most.x, most.y), faint, {1, 0});
    Vec2 last{0, curve.at(0)};
    for (const Vec2& point : points) {
        plot.ink.AddLine(plot.at(std::exchange(last, point)), plot.at(point), im(palette::gold), 2);
        plot.ink.AddCircleFilled(plot.at(point), 5, im(palette::linen));
    }
    plot.ink.AddLine(plot.at(last), plot.at({most.x, last.y}), im(palette::gold), 2);
    if (hovered >= 0 && hovered < std::ssize(points)) {
        plot.label({0, 0}, fmt::format(" {:g}, {:g}", points[hovered].x, points[hovered].y), im(palette::linen),
                   {0, 1});
    } else if (ImGui::IsItemHovered()) {
        plot.label({0, 0}, " Double-click adds; right-click removes", faint, {0, 1});
    }
    return points != before;
}

} // namespace kheper
