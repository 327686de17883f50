#pragma once

#include "workbench/panels/panel_state.hpp"

namespace kheper {

/// Every field of the selected definition.
class TuningPanel {
public:
    void draw(const PanelState& panels);

private:
    void draw_chooser(const PanelState& panels);
    void draw_maker(const PanelState& panels);
    void draw_field(const PanelState& panels, const FieldNode& field, KeyPath& path);
    void draw_children(const PanelState& panels, const FieldNode& table, KeyPath& path);
    void draw_adder(const PanelState& panels, const FieldNode& list, KeyPath path);
    void draw_row(const PanelState& panels, const FieldNode& field, const KeyPath& path) const;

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
