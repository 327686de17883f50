#include "app/screens/screen_stack.hpp"
#include "platform/folders.hpp"
#include "render/canvas.hpp"
#include "render/scene.hpp"

#include <gmock/gmock.h>

namespace kheper {
namespace {

using Calls = std::vector<std::string>;

/// What a test's screen does besides noting its calls.
struct ScreenScript {
    std::function<void()> on_enter = [] {};
    std::function<void()> on_input = [] {};
    const Scene* scene = nullptr;
};

class NotingScreen final : public Screen {
public:
    NotingScreen(Calls& calls, std::string name, ScreenScript script)
        : calls_(calls), name_(std::move(name)), script_(std::move(script)) {}
    ~NotingScreen() override { note("destroyed"); }

    void enter() override {
        note("entered");
        script_.on_enter();
    }
    void handle(const Input& /*input*/) override {
        script_.on_input();
        note("handled");
    }
    void update(double /*seconds*/) override { note("updated"); }
    const Scene* compose(Canvas* hud, double /*seconds*/) override {
        note(hud != nullptr ? "composed with a HUD" : "composed");
        return script_.scene;
    }
    void draw(Canvas& /*canvas*/) override { note("drawn"); }

private:
    void note(const std::string& what) { calls_.push_back(name_ + " " + what); }

    Calls& calls_;
    std::string name_;
    ScreenScript script_;
};

class StackOfScreens : public testing::Test {
protected:
    void push(const std::string& name, ScreenScript script = {}) {
        screens.push<NotingScreen>(calls, name, std::move(script));
    }

    Calls take_calls() { return std::exchange(calls, {}); }

    void settle_and_forget() {
        screens.settle();
        calls.clear();
    }

    Canvas canvas{or_throw(Typeface::load(install_folder() / "fonts/text.ttf"))};
    Calls calls;
    ScreenStack screens{[this] { calls.emplace_back("changed"); }};
};

} // namespace

TEST_F(StackOfScreens, OnlyTheTopIsEnteredGivenInputsAndTimeAndDrawn) {
    push("title");
    push("ending");
    screens.settle();
    screens.handle({});
    screens.update(1);
    screens.draw(canvas);
    EXPECT_EQ(take_calls(), (Calls{"changed", "ending entered", "ending handled", "ending updated", "ending drawn"}));
}

TEST_F(StackOfScreens, AScreenThatPopsItselfLivesUntilItReturnsAndThenTheOneBelowIsEntered) {
    push("play");
    push("pause", {.on_input = [this] { screens.pop(); }});
    settle_and_forget();
    screens.handle({});
    EXPECT_EQ(take_calls(), (Calls{"pause handled", "pause destroyed", "changed", "play entered"}));
}

TEST_F(StackOfScreens, ReplacingKeepsWhatIsBelowAndResettingDoesNot) {
    push("play");
    push("pause", {.on_input = [this] { screens.replace<NotingScreen>(calls, "shop", ScreenScript{}); }});
    settle_and_forget();
    screens.handle({});
    EXPECT_EQ(take_calls(), (Calls{"pause handled", "pause destroyed", "changed", "shop entered"}));
    screens.reset<NotingScreen>(calls, "title", ScreenScript{});
    screens.settle();
    EXPECT_THAT(take_calls(),
                testing::UnorderedElementsAre("shop destroyed", "play destroyed", "changed", "title entered"));
}

TEST_F(StackOfScreens, AScreenMayLeaveAsItIsEntered) {
    push("title");
    push("notice", {.on_enter = [this] { screens.pop(); }});
    screens.settle();
    EXPECT_EQ(take_calls(), (Calls{"changed", "notice entered", "notice destroyed", "changed", "title entered"}));
}

TEST_F(StackOfScreens, AMenuShowsTheSceneBelowItWithoutItsHud) {
    const Scene scene;
    push("play", {.scene = &scene});
    EXPECT_EQ(screens.compose(canvas, 0), &scene);
    push("pause");
    EXPECT_EQ(screens.compose(canvas, 0), &scene);
    EXPECT_EQ(take_calls(), (Calls{"play composed with a HUD", "pause composed with a HUD", "play composed"}));
}

TEST_F(StackOfScreens, OnceClearedItIgnoresWhatIsLeftOfTheFrame) {
    push("title", {.on_input = [this] { screens.clear(); }});
    settle_and_forget();
    screens.handle({});
    screens.handle({});
    screens.update(1);
    screens.draw(canvas);
    EXPECT_EQ(screens.compose(canvas, 0), nullptr);
    EXPECT_TRUE(screens.empty());
    EXPECT_EQ(take_calls(), (Calls{"title handled", "title destroyed", "changed"}));
}

} // namespace kheper
