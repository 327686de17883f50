#pragma once

#include "app/screens/screen.hpp"

#include <functional>
#include <memory>

namespace kheper {

/// The screens that are open, each over the one that it interrupts. A screen may change the stack from its own
/// methods: one that is removed lives until the stack settles, and only then is the new top entered.
class ScreenStack {
public:
    /// `on_change` is called whenever the top has changed, before the new top is entered.
    explicit ScreenStack(std::function<void()> on_change = [] {}) : on_change_(std::move(on_change)) {}

    template <class NewScreen, class... Arguments>
    void push(Arguments&&... arguments) {
        open_.push_back(std::make_unique<NewScreen>(std::forward<Arguments>(arguments)...));
        has_changed_ = true;
    }

    /// In place of the top screen.
    template <class NewScreen, class... Arguments>
    void replace(Arguments&&... arguments) {
        pop();
        push<NewScreen>(std::forward<Arguments>(arguments)...);
    }

    /// In place of every screen.
    template <class NewScreen, class... Arguments>
    void reset(Arguments&&... arguments) {
        clear();
        push<NewScreen>(std::forward<Arguments>(arguments)...);
    }

    void pop();
    void clear();
    /// Enters the top screen if it has changed. `handle` and `update` end with this.
    void settle();

    void handle(const Input& input);
    void update(double seconds);
    /// Of the highest screen that has a scene, or null.
    const Scene* compose(Canvas& hud, double seconds);
    void draw(Canvas& canvas);

    [[nodiscard]] bool empty() const { return open_.empty(); }

    /// Null unless the top screen is of that kind.
    template <class Kind>
    [[nodiscard]] Kind* top_as() const {
        return empty() ? nullptr : dynamic_cast<Kind*>(open_.back().get());
    }

private:
    std::function<void()> on_change_;
    std::vector<std::unique_ptr<Screen>> open_;
    std::vector<std::unique_ptr<Screen>> removed_; ///< Their methods may still be running.
    bool has_changed_ = false;
};

} // namespace kheper
