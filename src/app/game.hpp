#pragma once

#include "app/devices.hpp"
#include "app/screens/screen_context.hpp"

namespace kheper {

/// The level that is loaded, and the stack of screens over it.
class Game {
public:
    /// `devices` must outlive it. Throws BadInput.
    Game(Devices& devices, const LaunchOptions& launch, const LaunchFiles& files);

    /// Takes inputs from the front of the list, lets that much time pass, and draws. Those that come after a request
    /// for another level are left. False once the player has quit.
    bool frame(std::vector<Input>& inputs, double seconds);
    /// After that. Stores all that is in hand.
    void close();

    /// Another level that the player has asked for. Once it is loaded, it is to be given to `arrive`.
    std::optional<LaunchOptions> take_request() { return level_.take_request(); }
    /// Throws BadInput, and then all is as it was.
    void arrive(const LaunchOptions& request, const LaunchFiles& files);
    [[nodiscard]] std::string back_hint() const { return menus_.back_hint(); }

    /// Of the menu that is open, or nothing.
    [[nodiscard]] std::string heading() { return open_page().heading; }
    /// Each item of it, as its label and its value.
    [[nodiscard]] std::vector<std::string> menu_lines();
    [[nodiscard]] const Session& session() const { return level_.session(); }

private:
    [[nodiscard]] bool is_playing() const;
    /// Empty unless a menu is open.
    [[nodiscard]] MenuPage open_page();

    void show_first_screen(const LaunchOptions& launch, const LaunchFiles& files);
    void handle(const Input& input);
    void update(double seconds);
    void draw(double seconds);
    void on_screen_change();
    void apply_settings();
    void report_problems();

    Devices& devices_;
    Profile& profile_ = devices_.profile;
    ErrorToasts& toasts_ = devices_.toasts;
    Window& window_ = devices_.window;
    RenderContext& render_ = devices_.render;
    WorkbenchHost workbench_;
    LevelHost level_;
    KeyPrompts prompts_;
    MenuHost menus_;
    ScreenStack screens_;
    ScreenContext context_{screens_, menus_, prompts_, toasts_, window_, profile_, level_, workbench_};
};

} // namespace kheper
