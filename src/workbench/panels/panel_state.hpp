// What every panel works with. Panels change definitions through the book, and all else by leaving requests.
#pragma once

#include "render/scene.hpp"
#include "workbench/documents/draft_book.hpp"
#include "workbench/tick_log.hpp"

namespace kheper {

/// How time and the camera are to go, until further notice.
struct TimeControls {
    bool is_paused = false;
    bool flies = false;
    double pace = 1;
};

/// To be carried out once, after the frame.
struct PanelRequests {
    Ticks ticks = 0; ///< To play, or if negative to rewind.
    bool restarts = false;
    std::optional<Attempt> attempt; ///< To go on from.
    std::shared_ptr<const Run> ghost;
};

struct PanelState {
    const Session& session;
    const Camera& camera;
    const TickLog& tick_log;
    DraftBook& book;
    DefName& selected;
    std::string& news; ///< For the status line.
    TimeControls& time_controls;
    PanelRequests& requests;

    /// Ahead of the session's by a frame, or by a broken map.
    [[nodiscard]] const Defs& defs() const { return *book.defs(); }
    /// Says why a change was refused, if it was.
    void note(const Result<void>& change) const { news = change ? "" : "Not changed: " + change.error().cause; }
};

} // namespace kheper
