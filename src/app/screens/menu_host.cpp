#include "app/screens/menu_host.hpp"

#include <fmt/core.h>

namespace kheper {

void MenuHost::handle(const MenuPage& page, const Input& input) {
    constexpr std::array sounds{MenuSound::move, MenuSound::choose, MenuSound::adjust, MenuSound::back};
    if (const Menu::Response response = menu_.handle(page, input, canvas_size()); response != Menu::Response::none) {
        play_sound_(sounds[static_cast<std::size_t>(response) - 1]);
    }
}

void MenuHost::update(double seconds, InputDevice device, bool has_unsaved) {
    menu_.update(seconds);
    device_ = device;
    has_unsaved_ = has_unsaved;
}

void MenuHost::draw(Canvas& canvas, const MenuPage& page) {
    const std::string keys = fmt::format(
        "{}: choose   ·   {}", device_ == InputDevice::pad ? pad_shortcut_label("Pad A") : "Enter", back_hint());
    draw_menu(canvas, page, menu_.state_on(page), keys + (has_unsaved_ ? "   ·   Not everything is saved yet" : ""));
}

std::string MenuHost::back_hint() const {
    return (device_ == InputDevice::pad ? pad_shortcut_label("Pad B") : "Esc") + ": back";
}

} // namespace kheper
