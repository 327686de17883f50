// The whole game, worked by a virtual pad and nothing else.
#include "support/map_text.hpp"
#include "support/offscreen_game.hpp"

namespace kheper {
namespace {

class Gamepad : public OffscreenGame {
protected:
    void SetUp() override {
        home.write("mod/campaigns/descent.toml", "levels = ['a']");
        home.write("mod/levels/a.map", map_of(block({-500, -900, -16}, {1000, 900, 0}),
                                              dummy("mason", {0, -500, 0}, "warded=0") +
                                                  entity("trigger_finish", "", block({500, -900, 0}, {516, 900, 99}))));
        open({.choice = {.mods = {home.path() / "mod"}}});
        pass(0.02);
        plug_in();
    }

    void plug_in(Uint16 vendor = 0, Uint16 product = 0) {
        SDL_VirtualJoystickDesc description{.version = sizeof(SDL_VirtualJoystickDesc),
                                            .type = SDL_JOYSTICK_TYPE_GAMEPAD,
                                            .vendor_id = vendor,
                                            .product_id = product,
                                            .naxes = SDL_GAMEPAD_AXIS_COUNT,
                                            .nbuttons = SDL_GAMEPAD_BUTTON_COUNT,
                                            .userdata = this};
        description.Rumble = [](void* self, Uint16 heavy, Uint16 /*light*/) {
            static_cast<Gamepad*>(self)->rumbles += heavy > 0 ? 1 : 0;
            return true;
        };
        pad = SDL_OpenJoystick(SDL_AttachVirtualJoystick(&description));
        ASSERT_NE(pad, nullptr) << SDL_GetError();
        for (const SDL_GamepadAxis trigger : {SDL_GAMEPAD_AXIS_LEFT_TRIGGER, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER}) {
            push(trigger, -1);
        }
    }

    void tap(SDL_GamepadButton button, int times = 1) {
        for (int change = 0; change < 2 * times; ++change) {
            SDL_SetJoystickVirtualButton(pad, button, change % 2 == 0);
            SDL_UpdateJoysticks();
        }
        pass(0.02);
    }

    void push(SDL_GamepadAxis axis, double value) {
        SDL_SetJoystickVirtualAxis(pad, axis, static_cast<Sint16>(value * 32767));
        pass(0.02);
    }

    [[nodiscard]] const Body& player() const { return game->session().player_body(); }

    SDL_Joystick* pad = nullptr;
    int rumbles = 0;
};

} // namespace

TEST_F(Gamepad, PluggedInLateItStartsALevelMovesLooksFiresHacksAndFinishes) {
    tap(SDL_GAMEPAD_BUTTON_SOUTH);
    ASSERT_EQ(game->session().level().name, "a");
    push(SDL_GAMEPAD_AXIS_LEFTX, 0.1);
    EXPECT_EQ(game->session().clock(), 0) << "a drifting stick must not start the clock";
    tap(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER);
    EXPECT_GT(player().motion.velocity.z, 0);
    pass(0.8);
    push(SDL_GAMEPAD_AXIS_RIGHTX, 1);
    pass(0.3);
    for (int frame = 0; frame < 20 && player().head.yaw > -88; ++frame) {
        pass(0.01);
    }
    push(SDL_GAMEPAD_AXIS_RIGHTX, 0);
    push(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
    push(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, -1);
    EXPECT_GT(rumbles, 0);
    tap(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);
    pass(0.4);
    EXPECT_EQ(game->session().defs()[player().def].name, "mason");
    EXPECT_EQ(player().health, shot_mason_health());
    push(SDL_GAMEPAD_AXIS_LEFTX, -1);
    pass(2.2);
    EXPECT_EQ(game->heading(), "New best");
    tap(SDL_GAMEPAD_BUTTON_EAST);
    EXPECT_EQ(game->heading(), "Levels");
}

TEST_F(Gamepad, ShopsBetweenWavesWinsAndEntersTheTable) {
    home.write("mod/levels/a.map", entity("worldspawn", "mode=circuit", wide_floor()) +
                                       standing("info_player_start", {}) + standing("info_spawner", {400, 0, 0}));
    home.write("mod/bodies/dancer.toml", "extends = 'vessel'\nbrain = 'none'\nhealth = 100\nsize.height = 90");
    home.write("mod/waves/circuit.toml", "rest = 3\n[drawn]\nroster = [{ body = 'dancer', cost = 1 }]");
    home.write("mod/modes/circuit.toml",
               "body = 'scribe'\nwaves = 'circuit'\nshop = true\nwinning_wave = 2\ndrops = { scrap = 1, life = 5 }");
    SDL_CloseJoystick(pad);
    open({.choice = {.level = "a", .mods = {home.path() / "mod"}, .seed = 3}});
    plug_in();
    const auto fight = [&] {
        push(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
        for (int frame = 0; frame < 150 && game->heading().empty(); ++frame) {
            pass(0.1);
        }
        push(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, -1);
        tap(SDL_GAMEPAD_BUTTON_SOUTH); // A last jump is not a choice.
        pass(0.8);
    };
    fight();
    ASSERT_EQ(game->heading(), "Shop");
    tap(SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    tap(SDL_GAMEPAD_BUTTON_SOUTH);
    EXPECT_EQ(game->session().world().players.front().upgrades.scrap, 100 - 35);
    tap(SDL_GAMEPAD_BUTTON_EAST);
    fight();
    ASSERT_EQ(game->heading(), "Won");
    tap(SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    tap(SDL_GAMEPAD_BUTTON_SOUTH);
    EXPECT_EQ(game->heading(), "Victory");
    EXPECT_THAT(home.shell("find . -name '200-2-3.krun'").out, testing::HasSubstr("scores-scribe-normal"));
}

TEST_F(Gamepad, RebindsAButtonAndChangesASetting) {
    push(SDL_GAMEPAD_AXIS_LEFTY, 1);
    push(SDL_GAMEPAD_AXIS_LEFTY, 0);
    tap(SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    tap(SDL_GAMEPAD_BUTTON_SOUTH);
    tap(SDL_GAMEPAD_BUTTON_DPAD_DOWN, 2);
    tap(SDL_GAMEPAD_BUTTON_SOUTH);
    ASSERT_EQ(game->heading(), "Gamepad");
    tap(SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
    tap(SDL_GAMEPAD_BUTTON_EAST);
    tap(SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    tap(SDL_GAMEPAD_BUTTON_SOUTH, 2);
    tap(SDL_GAMEPAD_BUTTON_EAST);
    EXPECT_EQ(game->heading(), "Gamepad bindings");
    EXPECT_THAT(home.read("kheper/settings.toml"),
                testing::AllOf(testing::HasSubstr("look_speed = 260\n"),
                               testing::HasSubstr(R"(jump = ["Pad B", "Pad LB", "Pad A"])"),
                               testing::HasSubstr("ability2 = []")));
}

TEST_F(Gamepad, UnpluggedItPausesAndLetsGoAndAnotherTakesItsPlace) {
    tap(SDL_GAMEPAD_BUTTON_SOUTH);
    push(SDL_GAMEPAD_AXIS_LEFTY, -1);
    pass(0.2);
    EXPECT_GT(player().motion.velocity.x, 300);
    SDL_DetachVirtualJoystick(SDL_GetJoystickID(pad));
    pass(0.02);
    EXPECT_EQ(game->heading(), "Paused");
    plug_in();
    tap(SDL_GAMEPAD_BUTTON_START);
    pass(0.3);
    EXPECT_EQ(game->heading(), "");
    EXPECT_EQ(player().motion.velocity.x, 0);
}

TEST_F(Gamepad, PromptsShowTheLabelsOfThePadLastUsed) {
    const auto labels = [&] {
        tap(SDL_GAMEPAD_BUTTON_LEFT_STICK);
        const KeyLabels all = key_labels({}, InputDevice::pad);
        return fmt::format("{} {} {} {}, {}", all.at("fire"), all.at("jump"), all.at("reload"), all.at("retry"),
                           game->back_hint());
    };
    EXPECT_EQ(labels(), "RT LB X Back, B: back");
    SDL_Joystick* first = pad;
    plug_in(0x054c, 0x0ce6); // DualSense
    EXPECT_EQ(labels(), "R2 L1 Square Create, Circle: back");
    plug_in(0x057e, 0x2009); // Switch Pro
    EXPECT_EQ(labels(), "ZR L Y Minus, B: back");
    pad = first;
    EXPECT_EQ(labels(), "RT LB X Back, B: back");
}

TEST_F(Gamepad, OnANintendoPadTheButtonMarkedAChoosesThoughItIsOnTheRight) {
    plug_in(0x057e, 0x2009);
    tap(SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    tap(SDL_GAMEPAD_BUTTON_EAST);
    EXPECT_EQ(game->heading(), "Levels");
    tap(SDL_GAMEPAD_BUTTON_SOUTH);
    EXPECT_EQ(game->heading(), "Kheper");
}

} // namespace kheper
