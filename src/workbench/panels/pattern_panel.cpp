#include "workbench/panels/pattern_panel.hpp"

#include "defs/palette.hpp"
#include "workbench/panels/widgets.hpp"
#include "workbench/pattern.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

struct NamedWeapon {
    DefName name;
    const WeaponDef* def = nullptr;
};

template <class Def>
NamedWeapon weapon_among(const Defs& defs, const DefName& name) {
    const DefId<Def> id = name.folder == Def::folder ? defs.table<Def>().find(name.name) : DefId<Def>{};
    return {name, id ? &defs[id] : nullptr};
}

NamedWeapon weapon_to_show(const PanelState& panels) {
    const WeaponId gun = panels.session.player_body().kit.gun.def;
    const DefName in_hand{std::string(GunDef::folder), gun ? panels.session.defs()[gun].name : ""};
    for (const NamedWeapon& weapon :
         {weapon_among<GunDef>(panels.defs(), panels.selected),
          weapon_among<AbilityDef>(panels.defs(), panels.selected), weapon_among<GunDef>(panels.defs(), in_hand)}) {
        if (weapon.def != nullptr) {
            return weapon;
        }
    }
    return {};
}

} // namespace

void PatternPanel::draw_backdrop(const Plot& plot, const Defs& defs) const {
    constexpr double metre = 32;
    for (int line = -static_cast<int>(width_ / metre); line <= static_cast<int>(width_ / metre); ++line) {
        const ImU32 ink = im(palette::linen, line == 0 ? 0.3 : 0.08);
        plot.ink.AddLine(plot.at({line * metre, -width_}), plot.at({line * metre, width_}), ink);
        plot.ink.AddLine(plot.at({-width_, line * metre}), plot.at({width_, line * metre}), ink);
    }
    const Moveset::Size& size = defs[defs.table<BodyDef>().find(body_)].moves.size;
    const Vec2 half = Vec2{size.width, size.height} / 2.0;
    plot.ink.AddRectFilled(plot.at({-half.x, half.y}), plot.at({half.x, -half.y}), im(palette::lapis, 0.55));
    plot.ink.AddRect(plot.at({-half.x, half.y}), plot.at({half.x, -half.y}), im(palette::spirit));
    plot.label(Vec2{-width_, -width_} / 2.0, " A square is 32 units", im(palette::linen, 0.5), {0, 1});
}

/// Returns the offsets, as the mouse has left them.
std::vector<Vec2> PatternPanel::draw_target(const WeaponDef& weapon, const Defs& defs) {
    const double side =
        std::min(ImGui::GetContentRegionAvail().x, std::max(ImGui::GetContentRegionAvail().y - 150, 160.0F));
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + (ImGui::GetContentRegionAvail().x - static_cast<float>(side)) / 2);
    const Plot plot("target", Vec2{side}, Vec2{-width_ / 2}, Vec2{width_ / 2});
    draw_backdrop(plot, defs);

    std::vector<Vec2> offsets = weapon.pattern.offsets;
    const std::vector<Vec2> landings = landings_of(weapon, distance_);
    const auto stray = static_cast<float>(sin_degrees(weapon.pattern.spread) * distance_ * side / width_);
    const int hovered = plot.point_under_mouse(landings);
    for (int index = 0; index < std::ssize(landings); ++index) {
        plot.ink.AddCircleFilled(plot.at(landings[index]), stray, im(palette::gold, 0.14));
        plot.ink.AddCircleFilled(plot.at(landings[index]), 9, im(index == hovered ? palette::linen : palette::gold));
        plot.label(landings[index], std::to_string(index + 1), im(palette::obsidian));
    }
    const auto is_off = [&](const Vec2& at) { return std::max(std::abs(at.x), std::abs(at.y)) > width_ / 2; };
    if (const auto lost = std::ranges::count_if(landings, is_off); lost > 0) {
        plot.label({0, width_ / 2}, fmt::format("{} off the target: widen it, or come nearer", lost), im(palette::gold),
                   {0.5, -0.3});
    }
    if (const int index = plot.dragged_point(landings); index >= 0) {
        offsets[index % offsets.size()] = offset_for(weapon, index, plot.mouse(), distance_);
    } else if (hovered >= 0 && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        offsets.erase(offsets.begin() + hovered % std::ssize(offsets));
    } else if (hovered < 0 && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        offsets.push_back(offset_for(weapon, 0, plot.mouse(), distance_));
    }
    return offsets;
}

void PatternPanel::draw_generators(std::vector<Vec2>& offsets) {
    const auto add = [&](const std::vector<Vec2>& more) { offsets.insert(offsets.end(), more.begin(), more.end()); };
    const ImVec2 button{5.5F * ImGui::GetFontSize(), 0};
    ImGui::PushItemWidth((ImGui::GetContentRegionAvail().x - button.x) / 3 - ImGui::GetStyle().ItemSpacing.x);
    if (ImGui::Button("Add a ring", button)) {
        add(ring_of(ring_count_, ring_radius_));
    }
    ImGui::SameLine();
    count_box("##count", ring_count_, 2, 32, "%d pellets");
    ImGui::SameLine();
    number_box("##radius", ring_radius_, {0.1, 20, "° out"});
    if (ImGui::Button("Make a grid", button)) {
        offsets = grid_of(rows_, columns_, spacing_);
    }
    ImGui::SameLine();
    count_box("##rows", rows_, 1, 8, "%d rows");
    ImGui::SameLine();
    count_box("##columns", columns_, 1, 8, "%d columns");
    ImGui::SameLine();
    number_box("##spacing", spacing_, {0.1, 10, "° apart"});
    ImGui::PopItemWidth();
    for (const auto& [label, flip] : {std::pair{"Mirror sideways", Vec2{-1, 1}}, {"Mirror upward", Vec2{1, -1}}}) {
        offsets = ImGui::Button(label) ? mirrored(offsets, flip) : offsets;
        ImGui::SameLine();
    }
    if (ImGui::Button("One pellet")) {
        offsets = {Vec2{}};
    }
}

void PatternPanel::draw(const PanelState& panels) {
    const std::shared_ptr<const Defs> defs = panels.book.defs();
    const NamedWeapon weapon = weapon_to_show(panels);
    if (weapon.def == nullptr) {
        dim_line("Select a gun or an ability in Tuning, or take a body that has a gun.");
        return;
    }
    const std::vector<std::string>& bodies = defs->table<BodyDef>().names;
    body_ = key_among(bodies, body_) ? body_ : (*defs)[defs->rules.spirit].name;
    const std::size_t pellets = weapon.def->pattern.pellets.size();
    text_line(fmt::format("{}/{}: {} pellet{}{}", weapon.name.folder, weapon.name.name, pellets,
                          pellets == 1 ? "" : "s",
                          distance_ > weapon.def->delivery.range ? ", which will not get so far" : ""));
    ImGui::PushItemWidth(ImGui::GetContentRegionAvail().x / 3 - ImGui::GetStyle().ItemSpacing.x);
    number_box("##distance", distance_, {32, 8000, "units off"});
    ImGui::SameLine();
    number_box("##width", width_, {32, 2048, "units wide"});
    ImGui::SameLine();
    choice_box("##body", body_, bodies);
    tooltip("Whose hit box is shown.");
    ImGui::PopItemWidth();

    std::vector<Vec2> offsets = draw_target(*weapon.def, *defs);
    dim_line("Drag a pellet. Double-click adds one, and right-click removes one.");
    draw_generators(offsets);
    if (offsets != weapon.def->pattern.offsets) {
        panels.note(panels.book.set(weapon.name, {"pattern", "offsets"}, toml_of(offsets)));
    }
}

} // namespace kheper
