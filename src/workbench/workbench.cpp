#include "workbench/workbench.hpp"

#include "workbench/panels/time_panel.hpp"
#include "workbench/panels/widgets.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

namespace kheper {
namespace {

constexpr std::array panel_names{"Tuning", "Tools", "Time"};

void set_style(ImGuiStyle& style) {
    const auto paint = [&](std::initializer_list<ImGuiCol> parts, const Colour& colour, double opacity = 1) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(im(colour, opacity));
        }
    };
    paint({ImGuiCol_Text}, palette::linen);
    paint({ImGuiCol_TextDisabled}, rgb(0xa39db5));
    paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_MenuBarBg}, rgb(0x1b1828));
    paint({ImGuiCol_FrameBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_Tab, ImGuiCol_Header}, palette::indigo);
    paint({ImGuiCol_Button, ImGuiCol_TabActive, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered}, palette::lapis);
    paint({ImGuiCol_ButtonHovered, ImGuiCol_TabHovered, ImGuiCol_FrameBgActive}, rgb(0x3558c4));
    paint({ImGuiCol_CheckMark}, palette::gold);
    paint({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}, palette::gold, 0.28);
    style.FrameRounding = style.GrabRounding = 3;
    style.IndentSpacing = 10;
}

/// Where it goes until it is moved, and again whenever the window changes its size.
bool begin_panel(const char* name, bool& is_shown, const Vec2& corner, const Vec2& size, bool must_place) {
    ImGui::SetNextWindowPos(im(corner), must_place ? ImGuiCond_Always : ImGuiCond_Once);
    ImGui::SetNextWindowSize(im(size), must_place ? ImGuiCond_Always : ImGuiCond_Once);
    return ImGui::Begin(name, &is_shown);
}

} // namespace

PanelContext::PanelContext(const Path& font) : context_(ImGui::CreateContext(), ImGui::DestroyContext) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigWindowsMoveFromTitleBarOnly = true;
    static constexpr std::array<ImWchar, 7> letters{0x20, 0x17f, 0x370, 0x4ff, 0x2010, 0x2027, 0};
    // ImGui would open it by a narrow name, which Windows may read in another code page. It frees the copy.
    const std::string bytes = or_throw(read_file(font, 64));
    char* copy = static_cast<char*>(ImGui::MemAlloc(bytes.size()));
    std::ranges::copy(bytes, copy);
    io.Fonts->AddFontFromMemoryTTF(copy, static_cast<int>(bytes.size()), 15, nullptr, letters.data());
    io.Fonts->Build();
    set_style(ImGui::GetStyle());
}

Workbench::Workbench(DraftBook& book, const Session& session)
    : book_(book), selected_{std::string(BodyDef::folder), session.defs()[session.player_body().def].name} {}

bool Workbench::is_dragging() {
    return ImGui::IsAnyItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
}

void Workbench::save() {
    const std::vector<Path> files = book_.unsaved();
    const Result<std::vector<Path>> kept = book_.save();
    news_age_ = 0;
    if (!kept) {
        news_ = "Not saved: " + kept.error().text();
    } else if (!kept->empty()) {
        news_ = "Saved. " + notice_of_kept(*kept);
    } else if (!files.empty()) {
        news_ = files.size() == 1 ? "Saved " + files.front().string() : fmt::format("Saved {} files", files.size());
    }
}

bool Workbench::take_key(std::string_view key) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.KeyCtrl && key == "S") {
        save();
    } else if (io.KeyCtrl && !io.WantTextInput && (key == "Z" || key == "Y")) {
        tell(key == "Y" || io.KeyShift ? book_.redo() : book_.undo());
    }
    // Dear ImGui closes these itself only where the keyboard steers it, and here the keyboard steers the player.
    if (key == "Escape" && !io.WantTextInput && !ImGui::GetCurrentContext()->OpenPopupStack.empty()) {
        ImGui::ClosePopupToLevel(0, true);
        return true;
    }
    return io.KeyCtrl || io.WantTextInput || key.ends_with("Ctrl");
}

void Workbench::draw_bar(const std::string& fault, bool has_mouse) {
    if (!ImGui::BeginMainMenuBar()) {
        return;
    }
    for (std::size_t panel = 0; panel < panel_names.size(); ++panel) {
        ImGui::Checkbox(panel_names[panel], &is_shown_[panel]);
    }
    ImGui::Separator();
    const std::size_t unsaved = book_.unsaved().size();
    if (ImGui::MenuItem(unsaved > 0 ? fmt::format("Save ({})###save", unsaved).c_str() : "Save###save", nullptr, false,
                        unsaved > 0)) {
        save();
    }
    tooltip("Ctrl+S");
    if (ImGui::MenuItem("Undo", nullptr, false, book_.can_undo())) {
        tell(book_.undo());
    }
    tooltip("Ctrl+Z");
    if (ImGui::MenuItem("Redo", nullptr, false, book_.can_redo())) {
        tell(book_.redo());
    }
    tooltip("Ctrl+Y");
    ImGui::Separator();
    constexpr double reading_time = 10;
    news_age_ = news_.empty() ? 0 : news_age_ + ImGui::GetIO().DeltaTime;
    if (news_age_ > reading_time) {
        news_.clear();
    }
    if (!fault.empty() || !news_.empty()) {
        const std::string& line = fault.empty() ? news_ : fault;
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(im(fault.empty() ? palette::gold : palette::harm)), "%s",
                           line.c_str());
        tooltip(line);
        ImGui::Separator();
    }
    ImGui::TextDisabled(has_mouse ? "Tab gives the mouse to the game" : "Tab gives the mouse to the panels");
    ImGui::EndMainMenuBar();
}

void Workbench::draw_gizmo_list() {
    const bool shows_all = shown_gizmos_.size() == gizmos().size();
    const bool toggles_all = ImGui::Button(shows_all ? "Hide all" : "Show all");
    for (const Gizmo& gizmo : gizmos()) {
        bool is_shown = toggles_all ? !shows_all : shown_gizmos_.contains(gizmo.name);
        ImGui::PushStyleColor(ImGuiCol_Text, im(gizmo.colour));
        ImGui::Checkbox(std::string(gizmo.name).c_str(), &is_shown);
        ImGui::PopStyleColor();
        ImGui::SameLine(7.5F * ImGui::GetFontSize());
        dim_line(gizmo.help);
        if (is_shown) {
            shown_gizmos_.insert(gizmo.name);
        } else {
            shown_gizmos_.erase(gizmo.name);
        }
    }
}

void Workbench::draw_tabs(const PanelState& panels) {
    const auto tab = [](const char* name, const auto& draw) {
        const bool is_open = ImGui::BeginTabItem(name);
        if (is_open) {
            ImGui::BeginChild("page");
            draw();
            ImGui::EndChild();
            ImGui::EndTabItem();
        }
        return is_open;
    };
    ImGui::BeginTabBar("tabs");
    tab("World", [&] { world_.draw(panels); });
    tab("Pattern", [&] { pattern_.draw(panels); });
    is_on_brain_ = tab("Brain", [&] { brain_.draw(panels); });
    tab("Gizmos", [&] { draw_gizmo_list(); });
    ImGui::EndTabBar();
}

/// By a click on it, outside the panels.
void Workbench::pick_enemy(const PanelState& panels) {
    const ImGuiIO& io = ImGui::GetIO();
    double nearest = 60; // Pixels.
    for (const Body& body : panels.session.world().bodies) {
        const auto share =
            panels.camera.on_screen(box_of(body, panels.session.defs()).centre(), io.DisplaySize.x / io.DisplaySize.y);
        const double gap = share ? distance(Vec2{*share} * vec(io.DisplaySize), vec(io.MousePos)) : infinity;
        if (gap < nearest && body.id != panels.session.world().players.front().body) {
            nearest = gap;
            brain_.select(body.id);
            selected_ = {std::string(BodyDef::folder), panels.session.defs()[body.def].name};
        }
    }
}

PanelRequests Workbench::lay_out(const Session& session, const Camera& camera, const std::string& fault,
                                 bool has_mouse) {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigFlags = has_mouse ? 0 : ImGuiConfigFlags_NoMouse | ImGuiConfigFlags_NoMouseCursorChange;
    accept_decimal_commas();
    ImGui::NewFrame();
    tick_log_.cut_after(session.clock());
    PanelRequests requests;
    const PanelState panels{session, camera, tick_log_, book_, selected_, news_, time_controls_, requests};
    draw_bar(fault, has_mouse);

    const Vec2 screen = vec(io.DisplaySize);
    const bool must_place = std::exchange(screen_, screen) != screen;
    const double top = ImGui::GetFrameHeight();
    const double side = std::min(350.0, screen.x / 2);
    constexpr double time_height = 180;
    // The corners are left for the HUD's health and ammunition.
    const double side_height = screen.y * 0.84 - top;
    const std::array<std::pair<Vec2, Vec2>, 3> places{
        {{{0, top}, {side, side_height}},
         {{screen.x - side, top}, {side, side_height}},
         {{side, screen.y - time_height}, {std::max(screen.x - 2 * side, 480.0), time_height}}}};
    const std::array<std::function<void()>, 3> contents{[&] { tuning_.draw(panels); }, [&] { draw_tabs(panels); },
                                                        [&] { draw_time_panel(panels); }};
    is_on_brain_ = false;
    for (std::size_t panel = 0; panel < places.size(); ++panel) {
        if (is_shown_[panel]) {
            if (begin_panel(panel_names[panel], is_shown_[panel], places[panel].first, places[panel].second,
                            must_place)) {
                contents[panel]();
            }
            ImGui::End();
        }
    }
    if (has_mouse && !io.WantCaptureMouse && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        pick_enemy(panels);
    }
    if (!ImGui::IsAnyItemActive()) {
        book_.end_step();
    }
    return requests;
}

void Workbench::draw_gizmos(Pen& pen, const Session& session, const Presenter& presenter) const {
    for (const Gizmo& gizmo : gizmos()) {
        if (shown_gizmos_.contains(gizmo.name)) {
            gizmo.draw(pen, {session, presenter, tick_log_}, gizmo.colour);
        }
    }
    if (const Body* body = session.world().find(brain_.selected()); body != nullptr && is_on_brain_) {
        pen.ring(body->motion.position + up * 2.0, session.defs()[body->def].moves.size.width, palette::spirit, 2);
    }
    world_.draw_solution(pen);
}

} // namespace kheper
