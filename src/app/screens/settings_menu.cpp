#include "app/screens/settings_menu.hpp"

#include "app/profile/setting_fields.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

/// Gives one setting a value: a number, a choice's index, or 0 or 1 for a flag. An item cannot keep a reference to its
/// field, since a choice's index lasts only while it is being declared.
class SettingAssigner final : public SettingFields {
public:
    SettingAssigner(Key key, double value) : key_(key), value_(value) {}

private:
    void number(Key key, double& value, Range /*range*/, Help /*help*/) override { assign(key, value); }
    void count(Key key, int& value, Range /*range*/, Help /*help*/) override { assign(key, value); }
    void flag(Key key, bool& value, Help /*help*/) override { assign(key, value); }
    void pick(Key key, int& index, Names /*names*/, Need /*need*/, Help /*help*/) override { assign(key, index); }

    template <class Value>
    void assign(Key key, Value& value) const {
        value = key == key_ ? static_cast<Value>(value_) : value;
    }

    Key key_;
    double value_;
};

class SettingsMenuBuilder final : public SettingFields {
public:
    SettingsMenuBuilder(const SettingsContext& context, std::vector<SettingsSection>& sections)
        : context_(context), sections_(sections) {}

    void section(std::string_view title, Help help) override {
        sections_.push_back({.title = std::string(title), .help = std::string(help)});
    }

    void bindings_section(std::string_view title, InputDevice device, Help help) override {
        section(title, help);
        sections_.back().bindings = device;
    }

private:
    void number(Key key, double& value, Range range, Help help) override {
        constexpr double most_steps_on_gauge = 60;
        const double shown_as = range.unit == "%" ? 100 : 1;
        const double stride = step();
        const auto set = [range, assign = setter(key, value)](double wanted) {
            // To four places, so that steps of 0.1 are written to the file as they are shown.
            assign(std::clamp(std::round(wanted * 1e4) / 1e4, range.least, range.most));
        };
        MenuItem& added = add(value == 0 ? "Off" : fmt::format("{:g}{}", value * shown_as, range.unit), help);
        added.adjust = [set, value, stride](int by) { set((std::round(value / stride) + by) * stride); };
        added.type = [set, shown_as](double typed) { set(typed / shown_as); };
        if ((range.most - range.least) / stride <= most_steps_on_gauge) {
            added.gauge = (value - range.least) / (range.most - range.least);
            added.slide = [set, range, stride](double place) {
                set(std::round(std::lerp(range.least, range.most, place) / stride) * stride);
            };
        }
    }

    void count(Key key, int& value, Range range, Help help) override {
        double shown = value;
        number(key, shown, range, help);
    }

    void flag(Key key, bool& value, Help help) override {
        add_cycle(key, value ? 1 : 0, std::array<std::string, 2>{"off", "on"}, help);
    }

    void pick(Key key, int& index, Names names, Need /*need*/, Help help) override {
        add_cycle(key, index, names, help);
    }

    void add_cycle(Key key, int index, Names names, Help help) {
        const int size = static_cast<int>(names.size());
        add(with_capital(names[index]), help).adjust = [set = setter(key, index), index, size](int by) {
            set((index + size + by) % size);
        };
    }

    MenuItem& add(std::string value, Help help) {
        return (is_offered() ? sections_.back().items : left_out_)
            .emplace_back(
                MenuItem{.label = std::string(label()), .value = std::move(value), .help = std::string(help)});
    }

    [[nodiscard]] std::function<void(double)> setter(Key key, double present) const {
        return [&context = context_, key, present](double wanted) {
            if (wanted != present) {
                SettingAssigner assigner(key, wanted);
                declare(assigner, context.settings);
                context.on_change();
            }
        };
    }

    const SettingsContext& context_;
    std::vector<SettingsSection>& sections_;
    std::vector<MenuItem> left_out_;
};

} // namespace

std::vector<SettingsSection> settings_sections(const SettingsContext& context) {
    std::vector<SettingsSection> sections;
    SettingsMenuBuilder builder(context, sections);
    declare(builder, context.settings);
    return sections;
}

} // namespace kheper
