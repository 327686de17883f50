#pragma once

#include "present/presenter.hpp"
#include "workbench/gizmos/pen.hpp"
#include "workbench/tick_log.hpp"

namespace kheper {

/// All that gizmos are drawn from.
struct GizmoSubject {
    const Session& session;
    const Presenter& presenter;
    const TickLog& tick_log;
};

struct Gizmo {
    std::string_view name;
    std::string_view help;
    Colour colour{};
    void (*draw)(Pen&, const GizmoSubject&, const Colour&) = nullptr;
};

std::span<const Gizmo> gizmos();

/// The way that a run went.
void draw_track(Pen& pen, const Track& track, const Colour& colour);

} // namespace kheper
