#pragma once

#include "workbench/panels/desk.hpp"

namespace kheper {

/// Every field of the selected definition.
class TuningPanel {
public:
    void draw(const Desk& desk);

private:
    void draw_chooser(const Desk& desk);
    void draw_maker(const Desk& desk);
    void draw_field(const Desk& desk, const FieldNode& field, KeyPath& path);
    void draw_children(const Desk& desk, const FieldNode& table, KeyPath& path);
    void draw_adder(const Desk& desk, const FieldNode& list, KeyPath path);
    void draw_row(const Desk& desk, const FieldNode& field, const KeyPath& path) const;

    // What is shown, kept until the definitions or the selection change.
    std::shared_ptr<const Defs> defs_;
    DefName shown_;
    FieldNode outline_;
    toml::table own_;
    Path file_;

    std::string filter_;
    std::string new_name_;
};

} // namespace kheper
