// Turns a session's world and events into scenes. It only reads: nothing here can change play.
#pragma once

#include "present/view_options.hpp"
#include "render/scene.hpp"
#include "replay/viewer.hpp"

namespace kheper {

class Figures;

class Presenter {
public:
    Presenter() = default;
    Presenter(const Presenter&) = delete;
    Presenter& operator=(const Presenter&) = delete;
    virtual ~Presenter() = default;

    /// To be called after every tick.
    virtual void follow() = 0;
    /// To be called after a leap in time, such as a restart.
    virtual void cut() = 0;
    /// To be called after a short step back in time. Figures and the camera glide to it.
    virtual void follow_backward() = 0;

    /// Null for none.
    virtual void show_ghost(std::shared_ptr<const Run> run) = 0;
    /// Says how the frames to come will be seen. Each frame's own options do so too.
    virtual void expect(const ViewOptions& /*outlook*/) {}
    /// For a picture that must not be taken under plain light.
    virtual void wait_for_light() {}
    virtual const Scene& compose(const ViewOptions& view_options) = 0;

    /// Null where bodies are not shown in the round, and so have no kit to be shown either.
    [[nodiscard]] virtual const Figures* figures() const { return nullptr; }
    /// Where the player can go without moving the camera. Empty if it always follows.
    [[nodiscard]] virtual Box camera_box() const { return {}; }
};

} // namespace kheper
