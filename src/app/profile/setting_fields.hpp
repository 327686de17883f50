// Each setting is declared once, as a definition's fields are. The file's reader, its writer and the menu are
// implementations of these methods.
#pragma once

#include "app/profile/settings.hpp"
#include "defs/fields.hpp"

namespace kheper {

/// The scalar fields are reached only through `item`, so that no setting can lack a label.
class SettingFields : protected ScalarFields {
public:
    using ScalarFields::Help;

    /// Begins a page of the menu, which is also a heading in the file.
    virtual void section(std::string_view /*title*/, Help /*help*/) {}
    /// Where the menu has its page of that device's bindings.
    virtual void bindings_section(std::string_view /*title*/, InputDevice /*device*/, Help /*help*/) {}

    /// How the menu shows the next field. An arrow changes a number by `step`. A number whose unit is "%" is stored
    /// as a share and shown as a percentage.
    ScalarFields& item(std::string_view label, double step = 1) {
        label_ = label;
        step_ = step;
        is_offered_ = true;
        return *this;
    }
    /// For one that does nothing on some hosts. The file has it all the same.
    ScalarFields& item_if(bool is_offered, std::string_view label, double step = 1) {
        item(label, step);
        is_offered_ = is_offered;
        return *this;
    }

protected:
    // Of the field that is being declared.
    [[nodiscard]] std::string_view label() const { return label_; }
    [[nodiscard]] double step() const { return step_; }
    [[nodiscard]] bool is_offered() const { return is_offered_; }

private:
    std::string_view label_;
    double step_ = 1;
    bool is_offered_ = true;
};

/// In the order of the menu and of a new file.
void declare(SettingFields& fields, Settings& settings);

} // namespace kheper
