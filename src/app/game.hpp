#pragma once

#include "app/screens/screen_context.hpp"

namespace kheper {

/// The window, the frame loop and the stack of screens.
class Game {
public:
    /// Throws BadInput.
    explicit Game(const LaunchOptions& launch);

    /// Until the player quits.
    void run();
    /// Takes the inputs that have come, lets that much time pass, and draws. False once the player has quit.
    bool frame(double seconds);

    /// Of the menu that is open, or nothing.
    [[nodiscard]] std::string heading() { return open_page().heading; }
    /// Each item of it, as its label and its value.
    [[nodiscard]] std::vector<std::string> menu_lines();
    [[nodiscard]] const Session& session() const { return level_.session(); }

private:
    Game(const LaunchOptions& launch, const LaunchFiles& files);

    [[nodiscard]] bool is_playing() const;
    /// Empty unless a menu is open.
    [[nodiscard]] MenuPage open_page();

    void handle(const Input& input);
    void update(double seconds);
    void draw(double seconds);
    void on_screen_change();
    void apply_settings();
    void report_problems();

    Profile profile_;
    ErrorToasts toasts_;
    PanelContext panel_context_;
    Window window_;
    Mixer mixer_ = Mixer::on_device();
    RenderContext render_;
    WorkbenchHost workbench_;
    LevelHost level_;
    KeyPrompts prompts_;
    MenuHost menus_;
    ScreenStack screens_;
    ScreenContext context_{screens_, menus_, prompts_, toasts_, window_, profile_, level_, workbench_};
};

} // namespace kheper
