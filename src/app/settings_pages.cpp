#include "app/settings_pages.hpp"

#include "core/text.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

constexpr std::string_view keys_section = "Keyboard bindings";
constexpr std::string_view buttons_section = "Gamepad bindings";

} // namespace

MenuItem SettingsPages::item_for(bool* value) {
    return {.value = *value ? "On" : "Off", .adjust = [this, value](int /*by*/) {
                *value = !*value;
                changed_();
            }};
}

MenuItem SettingsPages::item_for(const Option::Number& number) {
    const Range& range = number.range;
    const double shown_as = range.unit == "%" ? 100 : 1;
    const auto set = [this, number](double value) {
        const double wanted = std::clamp(std::round(value * 1e4) / 1e4, number.range.least, number.range.most);
        if (std::exchange(*number.value, wanted) != wanted) {
            changed_();
        }
    };
    const bool has_few_steps = (range.most - range.least) / number.step <= 60;
    MenuItem item{
        .value = *number.value == 0 ? "Off" : fmt::format("{:g}{}", *number.value * shown_as, range.unit),
        .adjust = [set, number](int by) { set((std::round(*number.value / number.step) + by) * number.step); },
        .type = [set, shown_as](double typed) { set(typed / shown_as); }};
    if (has_few_steps) {
        item.gauge = (*number.value - range.least) / (range.most - range.least);
        item.slide = [set, number](double place) {
            set(std::round(std::lerp(number.range.least, number.range.most, place) / number.step) * number.step);
        };
    }
    return item;
}

MenuItem SettingsPages::item_for(const Option::Choice& choice) {
    return {.value = with_capital(*choice.value), .adjust = [this, choice](int by) {
                const std::ptrdiff_t count = std::ssize(choice.names);
                *choice.value =
                    choice.names[(std::ranges::find(choice.names, *choice.value) - choice.names.begin() + count + by) %
                                 count];
                changed_();
            }};
}

void SettingsPages::bind(Binding& binding, InputDevice device, const std::string& input) {
    constexpr std::size_t most_inputs = 4;
    if (std::ranges::count(device == InputDevice::pad ? pad_button_names() : key_names(), input) == 0) {
        return;
    }
    std::vector<std::string>& inputs = binding.on(device);
    news_.clear();
    if (std::erase(inputs, input) == 0) {
        for (Binding& other : settings_.bindings) {
            news_ = other.holds_in(binding.scope) && std::erase(other.on(device), input) > 0
                        ? fmt::format("{} was taken from {}", key_label(input), other.title)
                        : news_;
        }
        // The newest is the one that prompts show.
        inputs.insert(inputs.begin(), input);
        inputs.resize(std::min(inputs.size(), most_inputs));
    }
    changed_();
}

MenuPage SettingsPages::bindings_page(InputDevice device) {
    MenuPage page{.heading = section_, .subheading = news_};
    for (Binding& binding : settings_.bindings) {
        if (device == InputDevice::pad && binding.is_direction()) {
            continue;
        }
        std::vector<std::string> labels(binding.on(device).size());
        std::ranges::transform(binding.on(device), labels.begin(), key_label);
        page.items.push_back(
            {.label = binding.title,
             .value = labels.empty() ? "None" : fmt::format("{}", fmt::join(labels, ",  ")),
             .help = "Choose it, then press an input to add it, or one that it has to take that away.",
             .capture = [this, &binding, device](const std::string& input) { bind(binding, device, input); }});
    }
    page.items.push_back({.label = "Restore the usual bindings", .choose = [this, device] {
                              for (auto binding = settings_.bindings.begin();
                                   const Binding& usual : default_bindings()) {
                                  (binding++)->on(device) = usual.on(device);
                              }
                              news_.clear();
                              changed_();
                          }});
    return page;
}

MenuPage SettingsPages::section_page() {
    MenuPage page{.heading = section_};
    for (const Option& option : options_of(settings_)) {
        if (option.section == section_) {
            MenuItem& item = page.items.emplace_back(
                std::visit([this](const auto& value) { return item_for(value); }, option.value));
            item.label = option.label;
            item.help = option.help;
        }
    }
    return page;
}

MenuPage SettingsPages::first_page() {
    constexpr auto sections = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"Controls", "Mouse sensitivity, and whether slide and fire are held or toggled."},
        {keys_section, "What each key, mouse button and turn of the wheel does."},
        {"Gamepad", "Sticks, aim assist and rumble."},
        {buttons_section, "What each button of the gamepad does."},
        {"Display", "Camera, window and quality."},
        {"Sound", "Volumes."},
        {"Comfort", "Motion, flashes, colours and the HUD."},
        {"Game", "Difficulty, game speed and LiveSplit."},
    });
    MenuPage page{.heading = "Settings", .back = leave_};
    for (const auto& section : sections) {
        page.items.push_back({.label = std::string(section.first),
                              .help = std::string(section.second),
                              .choose = [this, section] { section_ = section.first; }});
    }
    return page;
}

MenuPage SettingsPages::page() {
    if (section_.empty()) {
        return with_back_item(first_page());
    }
    const bool binds = section_ == keys_section || section_ == buttons_section;
    MenuPage page =
        binds ? bindings_page(section_ == keys_section ? InputDevice::keyboard : InputDevice::pad) : section_page();
    page.back = [this] {
        section_.clear();
        news_.clear();
    };
    return with_back_item(std::move(page));
}

} // namespace kheper
