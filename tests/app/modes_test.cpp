#include "support/offscreen_game.hpp"
#include "support/scenario.hpp"

#include <thread>

namespace kheper {
namespace {

class ModesInTheWindow : public OffscreenGame {
protected:
    ModesInTheWindow() {
        home.write("mod/modes/own.toml", "extends = 'descent'\ndeath = 'end'");
        home.write("mod/levels/ledge.map", entity("worldspawn", "mode=own", block({-99, -99, -64}, {99, 99, 0})) +
                                               standing("info_player_start", {}));
    }

    static void hold(SDL_Scancode key) { send_key(SDL_EVENT_KEY_DOWN, key); }

    const LevelChoice ledge{.level = "ledge", .mods = {home.path() / "mod"}};
};

} // namespace

TEST_F(ModesInTheWindow, ARaceWithOneLifeEndsInAFallAndNoBest) {
    open({.choice = ledge});
    hold(SDL_SCANCODE_W);
    pass(3);
    EXPECT_EQ(game->heading(), "Fallen");
    EXPECT_EQ(home.shell("find . -name 'best-*'").out, "");
}

TEST_F(ModesInTheWindow, AReloadThatTurnsTheModeSideOnChangesTheControlsToo) {
    open({.choice = ledge});
    pass(0.2);
    home.write("mod/modes/own.toml", "extends = 'frieze'");
    for (int wait = 0; wait < 500 && !game->session().mode().is_side_on(); ++wait) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        pass(0.01);
    }
    hold(SDL_SCANCODE_Z); // A jump, only side-on.
    pass(0.2);
    EXPECT_GT(game->session().player_body().motion.position.z, 10);
}

TEST_F(ModesInTheWindow, AReplayOfSeveralPlaysToItsEndAndCannotBeTakenOver) {
    home.write("first", "600 forward");
    home.write("second", "300\n300 back");
    ASSERT_EQ(home.shell("kheper sim ledge --mod mod --inputs first --inputs second --record two.krun").status, 0);
    open({.choice = {.mods = ledge.mods}, .run = home.path() / "two.krun"});
    pass(0.3);
    press({SDL_SCANCODE_N, SDL_SCANCODE_N, SDL_SCANCODE_RETURN});
    pass(6);
    EXPECT_EQ(game->session().attempt().deaths, 2);
    press({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_BACKSPACE});
    EXPECT_EQ(game->session().world().hero_count, 1);
}

} // namespace kheper
