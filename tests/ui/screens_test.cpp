// Screens drawn with no level and no OpenGL.
#include "app/screens/settings_screen.hpp"
#include "platform/folders.hpp"
#include "ui/cards.hpp"
#include "ui/hud.hpp"

#include <gmock/gmock.h>

namespace kheper {
namespace {

constexpr std::array<glm::ivec2, 5> window_sizes{{{1280, 720}, {1280, 1024}, {3840, 2160}, {3440, 1440}, {5120, 1440}}};

class Screens : public testing::Test {
protected:
    /// Of all the letters drawn.
    [[nodiscard]] Box lettered_part() const {
        Box part;
        for (const Canvas::Point& point : canvas.polygons().points) {
            part.add(point.texel.x >= 0 ? Box{{point.position, 0}, {point.position, 0}} : Box{});
        }
        return part;
    }

    void expect_all_on_screen(std::string_view what) const {
        ASSERT_FALSE(lettered_part().empty()) << what;
        EXPECT_TRUE((Box{Vec3{}, {canvas.whole_size(), 0}}).contains(lettered_part()))
            << what << " at " << canvas.whole_size().x;
    }

    MenuPage page() { return screens.top_as<MenuScreen>()->page(); }

    void press(const std::string& key, const Vec2& at = {}) {
        screens.handle({.key = key, .pointer = at / canvas.whole_size()});
    }

    void click_row(int row, double along = 0.1) {
        press("Mouse Left", {MenuLayout::left + along * MenuLayout::width,
                             MenuLayout(page()).top + (row + 0.5) * MenuLayout::row_height});
    }

    void SetUp() override {
        canvas.begin({1280, 720});
        screens.push<SettingsScreen>(SettingsContext{screens, menus, settings, [this] { ++changes; }});
    }

    Canvas canvas{or_throw(Typeface::load(install_folder() / "fonts/text.ttf"))};
    Settings settings;
    int changes = 0;
    MenuHost menus{canvas, [](MenuSound /*sound*/) {}};
    ScreenStack screens;
};

} // namespace

TEST_F(Screens, AGaugeFollowsTheMouseUntilItIsLetGo) {
    click_row(4);
    const auto at = [&](double along) {
        return Vec2{MenuLayout::gauge_left + along * MenuLayout::gauge_width, MenuLayout(page()).top + 30};
    };
    const auto send = [&](Input::Type type, double along) {
        screens.handle({.type = type, .pointer = at(along) / canvas.whole_size()});
    };
    press("Mouse Left", at(0.25));
    EXPECT_EQ(settings.field_of_view, 85);
    send(Input::Type::motion, 3);
    EXPECT_EQ(settings.field_of_view, 130);
    send(Input::Type::release, 3);
    send(Input::Type::motion, 0.5);
    EXPECT_EQ(settings.field_of_view, 130);
}

TEST_F(Screens, ALongHintKeepsClearOfTheBoardsPanelAndAnAlertOfTheClock) {
    const std::string words =
        "A glitch is wearing the board down. Get near it, and use the mender. Then go on to the next";
    Hud hud;
    hud.hear({HudCue::Kind::prompt, words});
    hud.draw(canvas, {.has_board = true}, {});
    const Box panel{{canvas.size().x - 388, 176, 0}, {canvas.size().x - 40, 248, 0}};
    for (const Canvas::Point& point : canvas.polygons().points) {
        ASSERT_FALSE(panel.touches({{point.position, 0}, {point.position, 0}}));
    }
    canvas.begin({1280, 720});
    draw_alert(canvas, words, 1);
    EXPECT_LT(lettered_part().max.y, 40);
}

TEST_F(Screens, EverySettingsPageAndCardFitsEveryWindow) {
    const ResultsView results{.time = 99'999,
                              .medals = {9, 8, 7, 6},
                              .splits = std::vector<ResultsView::Row>(40, {"Checkpoint 40", 99'999, 5}),
                              .rivals = {{"Your best, other rules", 5}, {"Author", 5}}};
    for (const glm::ivec2 size : window_sizes) {
        for (std::size_t section = 0; section + 1 < page().items.size(); ++section) {
            page().items[section].choose();
            for (const MenuItem& item : page().items) {
                canvas.begin(size);
                screens.draw(canvas);
                expect_all_on_screen(item.label);
                press("Down");
            }
            press("Escape");
        }
        canvas.begin(size);
        draw_results_card(canvas, results);
        draw_credits_card(canvas);
        expect_all_on_screen("cards");
        EXPECT_GT(lettered_part().min.x, MenuLayout::left + MenuLayout::width);
    }
}

TEST_F(Screens, EverySettingsHelpEndsAboveTheFooter) {
    constexpr double below_second_line = 1000;
    const SettingsContext context{screens, menus, settings};
    for (const SettingsSection& section : settings_sections(context)) {
        for (const MenuItem& item : section.items) {
            canvas.begin({1280, 720});
            draw_menu(canvas, {.items = {item}}, {}, "");
            EXPECT_LT(lettered_part().max.y, below_second_line) << item.label;
        }
    }
}

TEST_F(Screens, TheHudFitsAtAnyScaleAndStaysNearTheMiddleOfAVeryWideWindow) {
    Hud hud;
    hud.hear({HudCue::Kind::prompt, "Jump, then {dash} to dash. You have three, and they come back on the ground"});
    const HudView view{.kit = {.body = "Bombardier",
                               .gun = "Rocket launcher",
                               .abilities = {{{"Barrage", "ability"}}},
                               .health = 300,
                               .whole_health = 300},
                       .speed = 3500};
    for (const glm::ivec2 size : window_sizes) {
        for (const double scale : {0.6, 1.4}) {
            canvas.begin(size);
            canvas.frame(scale);
            hud.draw(canvas, view, key_labels(settings));
            expect_all_on_screen("HUD");
            EXPECT_LT(lettered_part().size().x, 2 * canvas.whole_size().y);
        }
    }
}

TEST_F(Screens, TheHudAnswersACueAndThenLetsItGo) {
    Hud hud;
    const auto shapes_after = [&](Ticks ticks) {
        for (; ticks > 0; --ticks) {
            hud.follow();
        }
        canvas.begin({1280, 720});
        hud.draw(canvas, {}, {});
        return canvas.polygons().points.size();
    };
    const std::size_t calm = shapes_after(1);
    for (const HudCue::Kind kind : {HudCue::Kind::hit, HudCue::Kind::kill, HudCue::Kind::wound, HudCue::Kind::notice}) {
        hud.hear({kind, "CLEARED"});
        EXPECT_GT(shapes_after(1), calm);
        EXPECT_EQ(shapes_after(300), calm);
    }
}

TEST_F(Screens, ASensitivityIsTypedAndKeptInRange) {
    for (const char* key : {"Return", "Return", "1", ",", "Keypad 3", "9", "Backspace", "7", "Return"}) {
        press(key);
    }
    EXPECT_EQ(settings.sensitivity, 1.37);
    for (const char* key : {"5", "Escape"}) {
        press(key);
    }
    EXPECT_EQ(settings.sensitivity, 1.37);
    for (const char* key : {"9", "9", "9", "Return"}) {
        press(key);
    }
    EXPECT_EQ(settings.sensitivity, 100);
    EXPECT_EQ(changes, 2);
}

TEST_F(Screens, AMouseAloneAdjustsScrollsRebindsAndGoesBack) {
    click_row(0);
    click_row(0, 0.98);
    click_row(1);
    EXPECT_EQ(settings.sensitivity, 2.1);
    EXPECT_TRUE(settings.invert_mouse);
    click_row(5);
    click_row(1);
    click_row(4);
    press("Wheel Down");
    EXPECT_THAT(settings.bindings[4].keys, testing::ElementsAre("Wheel Down", "Space"));
    click_row(4);
    press("Space");
    EXPECT_THAT(settings.bindings[4].keys, testing::ElementsAre("Wheel Down"));
    for (int notch = 0; notch < 40; ++notch) {
        press("Wheel Down");
    }
    click_row(MenuLayout(page()).rows - 2);
    EXPECT_THAT(settings.bindings[4].keys, testing::ElementsAre("Space"));
    click_row(MenuLayout(page()).rows - 1);
    EXPECT_EQ(page().heading, "Settings");
}

TEST(Medals, GoToATimeThatIsNoSlowerThanTheirs) {
    EXPECT_EQ(medal_for(601, {600, 400, 200, 100}), "");
    EXPECT_EQ(medal_for(400, {600, 400, 200, 100}), "Silver");
    EXPECT_EQ(medal_for(99, {600, 400, 200, 100}), "Author");
    EXPECT_EQ(medal_for(99, {600, 0, 0, 0}), "Bronze");
}

} // namespace kheper
