#include "app/screens/screen_stack.hpp"

#include <cassert>
#include <utility>

namespace kheper {

void ScreenStack::pop() {
    assert(!empty());
    removed_.push_back(std::move(open_.back()));
    open_.pop_back();
    has_changed_ = true;
}

void ScreenStack::clear() {
    while (!empty()) {
        pop();
    }
}

void ScreenStack::settle() {
    // A screen may change the stack as it is entered.
    while (std::exchange(has_changed_, false)) {
        removed_.clear();
        on_change_();
        if (!empty()) {
            open_.back()->enter();
        }
    }
}

void ScreenStack::handle(const Input& input) {
    if (!empty()) {
        open_.back()->handle(input);
    }
    settle();
}

void ScreenStack::update(double seconds) {
    if (!empty()) {
        open_.back()->update(seconds);
    }
    settle();
}

const Scene* ScreenStack::compose(Canvas& hud, double seconds) {
    for (auto screen = open_.rbegin(); screen != open_.rend(); ++screen) {
        if (const Scene* scene = (*screen)->compose(screen == open_.rbegin() ? &hud : nullptr, seconds)) {
            return scene;
        }
    }
    return nullptr;
}

void ScreenStack::draw(Canvas& canvas) {
    if (!empty()) {
        open_.back()->draw(canvas);
    }
}

} // namespace kheper
