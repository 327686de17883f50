#include "app/screens/bindings_screen.hpp"

#include "platform/host.hpp"

#include <fmt/format.h>

namespace kheper {

MenuPage BindingsScreen::page() {
    MenuPage page{.heading = title_, .subheading = notice_, .back = [this] { context_.screens.pop(); }};
    for (Binding& binding : context_.settings.bindings) {
        const bool is_of_use = binding.action != "workbench" || host_traits().has_workbench;
        if (is_of_use && (device_ == InputDevice::keyboard || !binding.is_direction())) {
            page.items.push_back(item_for(binding));
        }
    }
    page.items.push_back({.label = "Restore the usual bindings", .choose = [this] { restore_defaults(); }});
    return with_back_item(std::move(page));
}

MenuItem BindingsScreen::item_for(Binding& binding) {
    std::vector<std::string> labels(binding.on(device_).size());
    std::ranges::transform(binding.on(device_), labels.begin(), key_label);
    return {.label = binding.title,
            .value = labels.empty() ? "None" : fmt::format("{}", fmt::join(labels, ",  ")),
            .help = "Choose it, then press an input to add it, or one that it has to take that away.",
            .capture = [this, &binding](const std::string& input) { toggle(binding, input); }};
}

void BindingsScreen::toggle(Binding& binding, const std::string& input) {
    constexpr std::size_t most_inputs = 4;
    if (std::ranges::count(device_ == InputDevice::pad ? pad_button_names() : key_names(), input) == 0) {
        return;
    }
    std::vector<std::string>& inputs = binding.on(device_);
    notice_.clear();
    if (std::erase(inputs, input) == 0) {
        for (Binding& other : context_.settings.bindings) {
            if (other.holds_in(binding.scope) && std::erase(other.on(device_), input) > 0) {
                notice_ = fmt::format("{} was taken from {}", key_label(input), other.title);
            }
        }
        // The newest is the one that prompts show.
        inputs.insert(inputs.begin(), input);
        inputs.resize(std::min(inputs.size(), most_inputs));
    }
    context_.on_change();
}

void BindingsScreen::restore_defaults() {
    for (auto binding = context_.settings.bindings.begin(); const Binding& usual : default_bindings()) {
        (binding++)->on(device_) = usual.on(device_);
    }
    notice_.clear();
    context_.on_change();
}

} // namespace kheper
