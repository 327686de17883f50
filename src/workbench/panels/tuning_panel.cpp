#include "workbench/panels/tuning_panel.hpp"

#include "core/text.hpp"
#include "defs/palette.hpp"
#include "workbench/panels/field_box.hpp"
#include "workbench/panels/widgets.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

namespace kheper {
namespace {

bool is_branch(const FieldNode& field) {
    return field.kind >= FieldNode::Kind::group;
}

/// What an item of a list is about, in its first word or two.
std::string gist_of(const FieldNode& item) {
    std::string gist = item.key;
    for (const FieldNode& field : item.children) {
        if (const auto* word = std::get_if<std::string>(&field.value);
            word != nullptr && item.key.empty() && *word != "always" && gist.size() < 24) {
            gist += (gist.empty() ? "" : ", ") + *word;
        }
    }
    return gist;
}

/// What is still to be found inside this field, of words with dots between them such as `pattern.spread`.
std::string filter_within(const FieldNode& field, const std::string& filter) {
    const std::size_t dot = filter.find('.');
    if (!field.key.contains(lower_case(filter.substr(0, dot)))) {
        return filter;
    }
    return dot == std::string::npos ? "" : filter.substr(dot + 1);
}

bool holds_match(const FieldNode& field, const std::string& filter) {
    const std::string rest = filter_within(field, filter);
    return rest.empty() ||
           std::ranges::any_of(field.children, [&](const FieldNode& child) { return holds_match(child, rest); });
}

} // namespace

void TuningPanel::draw_chooser(const PanelState& panels) {
    const auto names = names_in(panels.defs());
    std::vector<std::string> folders;
    for (const auto& [folder, table] : names) {
        if (!table.empty()) {
            folders.emplace_back(folder);
        }
    }
    const float third = ImGui::GetContentRegionAvail().x / 3;
    ImGui::SetNextItemWidth(third);
    choice_box("##folder", panels.selected.folder, folders);
    const std::span<const std::string> table = names.at(panels.selected.folder);
    if (!key_among(table, panels.selected.name)) {
        panels.selected.name = table.front();
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(third * 1.3F);
    choice_box("##name", panels.selected.name, table);
    ImGui::SameLine();
    draw_maker(panels);

    const BodyDef& body = panels.session.defs()[panels.session.player_body().def];
    const WeaponId gun = panels.session.player_body().kit.gun.def;
    if (ImGui::Button("My body")) {
        panels.selected = {std::string(BodyDef::folder), body.name};
    }
    ImGui::SameLine();
    if (ImGui::Button("My gun") && gun) {
        panels.selected = {std::string(GunDef::folder), panels.session.defs()[gun].name};
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##filter", "Find a field", &filter_);
}

void TuningPanel::draw_maker(const PanelState& panels) {
    if (ImGui::Button("New...")) {
        ImGui::OpenPopup("new");
        new_name_.clear();
    }
    tooltip("Makes a definition that extends this one.");
    if (!ImGui::BeginPopup("new")) {
        return;
    }
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    if (ImGui::InputTextWithHint("##name", "Its name, then Return", &new_name_, ImGuiInputTextFlags_EnterReturnsTrue)) {
        const DefName made{panels.selected.folder, new_name_};
        const Result<void> result = panels.book.create(made, panels.selected.name);
        panels.note(result);
        panels.selected = result ? made : panels.selected;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void TuningPanel::draw_row(const PanelState& panels, const FieldNode& field, const KeyPath& path) const {
    const bool is_own = node_at(own_, path) != nullptr;
    const float label_width = ImGui::GetWindowWidth() * 0.44F;
    ImGui::AlignTextToFramePadding();
    is_own ? ImGui::TextUnformatted(field.key.c_str()) : ImGui::TextDisabled("%s", field.key.c_str());
    tooltip(help_for(field) +
            (is_own ? "\nSet in this file. Right-click to inherit it." : "\nInherited, or the default."));
    if (is_own && ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        panels.note(panels.book.remove(shown_, path));
    }
    if (field.kind != FieldNode::Kind::curve) {
        ImGui::SameLine(label_width);
    }
    ImGui::SetNextItemWidth(-1);
    if (const std::optional<std::string> toml = field_box(field)) {
        panels.note(panels.book.set(shown_, path, *toml));
    }
    tooltip(field.kind == FieldNode::Kind::curve ? "" : help_for(field));
}

void TuningPanel::draw_adder(const PanelState& panels, const FieldNode& list, KeyPath path) {
    if (ImGui::SmallButton("Add")) {
        ImGui::OpenPopup("add");
        new_name_.clear();
    }
    if (!ImGui::BeginPopup("add")) {
        return;
    }
    const FieldNode::Blank* chosen = nullptr;
    if (list.kind == FieldNode::Kind::named) {
        ImGui::SetKeyboardFocusHere();
        const bool is_entered = ImGui::InputTextWithHint("##key", "Its name, then Return", &new_name_,
                                                         ImGuiInputTextFlags_EnterReturnsTrue);
        const bool is_free = !new_name_.empty() && std::ranges::count(list.children, new_name_, &FieldNode::key) == 0;
        chosen = is_entered && is_free ? &list.blanks.front() : nullptr;
        path.emplace_back(new_name_);
    } else {
        for (const FieldNode::Blank& blank : list.blanks) {
            chosen = blank.label.empty() || ImGui::Selectable(blank.label.c_str()) ? &blank : chosen;
        }
        path.emplace_back(list.children.size());
    }
    if (chosen != nullptr) {
        panels.note(panels.book.set(shown_, path, chosen->toml));
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void TuningPanel::draw_children(const PanelState& panels, const FieldNode& table, KeyPath& path) {
    // A table that is asked for by name is shown whole.
    const std::string filter = std::exchange(filter_, filter_within(table, filter_));
    for (std::size_t index = 0; index < table.children.size(); ++index) {
        const FieldNode& child = table.children[index];
        path.push_back(table.kind == FieldNode::Kind::list ? PathStep(index) : PathStep(child.key));
        ImGui::PushID(static_cast<int>(index));
        if (holds_match(child, filter_)) {
            draw_field(panels, child, path);
        }
        ImGui::PopID();
        path.pop_back();
    }
    filter_ = filter;
}

void TuningPanel::draw_field(const PanelState& panels, const FieldNode& field, KeyPath& path) {
    if (!is_branch(field)) {
        draw_row(panels, field, path);
        return;
    }
    const auto* place = std::get_if<std::size_t>(&path.back());
    std::string heading = place != nullptr ? fmt::format("{}. {}", *place + 1, gist_of(field)) : field.key;
    heading += field.kind == FieldNode::Kind::group ? "" : fmt::format(" ({})", field.children.size());
    if (!filter_.empty()) {
        ImGui::SetNextItemOpen(true);
    }
    const bool is_open =
        ImGui::TreeNodeEx("##branch", path.size() == 1 ? ImGuiTreeNodeFlags_Framed : 0, "%s", heading.c_str());
    tooltip(field.help);
    if (!is_open) {
        return;
    }
    draw_children(panels, field, path);
    if (field.kind != FieldNode::Kind::group) {
        draw_adder(panels, field, path);
    } else if (place != nullptr && ImGui::SmallButton("Remove")) {
        panels.note(panels.book.remove(shown_, path));
    }
    ImGui::TreePop();
}

void TuningPanel::draw(const PanelState& panels) {
    draw_chooser(panels);
    if (defs_ != panels.book.defs() || shown_ != panels.selected) {
        defs_ = panels.book.defs();
        shown_ = panels.selected;
        outline_ = outline_of(*defs_, shown_);
        own_ = panels.book.table_of(shown_);
        file_ = std::filesystem::weakly_canonical(panels.book.file_of(shown_));
    }
    const std::string base = own_["extends"].value_or("");
    const std::string file = file_.lexically_relative(file_.parent_path().parent_path().parent_path()).string();
    if (base == shown_.name) {
        dim_line("Your changes go in " + file);
    } else {
        dim_line(file + (base.empty() ? "" : ", which extends " + base));
    }
    tooltip("It is saved as " + file_.string());
    if (!holds_match(outline_, filter_)) {
        text_line(fmt::format("It has no field like '{}'.", filter_));
    }
    ImGui::BeginChild("fields");
    ImGui::PushID(shown_.folder.c_str());
    KeyPath path;
    draw_children(panels, outline_, path);
    ImGui::PopID();
    ImGui::EndChild();
}

} // namespace kheper
