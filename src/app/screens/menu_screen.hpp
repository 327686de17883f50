#pragma once

#include "app/screens/menu_host.hpp"
#include "app/screens/screen.hpp"

namespace kheper {

/// A screen that is one page of a menu, over the scene of a screen below.
class MenuScreen : public Screen {
public:
    explicit MenuScreen(MenuHost& menus) : menus_(menus) {}

    /// Made afresh for every input and frame, so it is never out of date.
    [[nodiscard]] virtual MenuPage page() = 0;

    void handle(const Input& input) override { menus_.handle(page(), input); }
    void draw(Canvas& canvas) override { menus_.draw(canvas, page()); }

private:
    MenuHost& menus_;
};

} // namespace kheper
