// Levels that come from a menu, or are dropped on the window.
#include "platform/folders.hpp"
#include "present/bake/lighting.hpp"
#include "support/offscreen_game.hpp"
#include "support/scenario.hpp"

namespace kheper {
namespace {

class LevelLoads : public OffscreenGame {
protected:
    LevelLoads() {
        home.write("mod/campaigns/descent.toml", "levels = ['a', 'b']");
        home.write("mod/levels/a.map", short_race);
        home.write("mod/levels/b.map", short_race);
    }

    void drop(const Path& file) {
        dropped_ = (home.path() / file).string();
        SDL_Event event{.drop = {.type = SDL_EVENT_DROP_FILE, .data = dropped_.c_str()}};
        SDL_PushEvent(&event);
        application->frame(0);
    }

    /// The Ascent under another name, for which nothing is baked.
    void write_slow_map() const {
        home.write("slow.map", or_throw(read_file(source_folder() / "data/levels/ascent.map", 9)));
    }

    static std::string title() { return SDL_GetWindowTitle(SDL_GL_GetCurrentWindow()); }
    [[nodiscard]] const std::string& level() const { return game->session().level().name; }

    const std::string short_race =
        map_of(block({-99, -99, -16}, {400, 99, 0}), entity("trigger_finish", "", block({100, -99, 0}, {116, 99, 99})));
    const LaunchOptions at_title{.choice = {.mods = {home.path() / "mod"}}};

private:
    std::string dropped_;
};

} // namespace

TEST_F(LevelLoads, NoShippedLevelHasAnythingLeftToBake) {
    const MaterialPainter painter(or_throw(Typeface::load(install_folder() / "fonts/hieroglyphs.ttf")));
    const ModelLibrary models;
    for (const Path& map : level_files(data_folders({}))) {
        LevelLoad load({.choice = {.level = map.string()}}, {});
        std::optional<LaunchFiles> files;
        while (!files) {
            files = load.advance(std::chrono::seconds(1), painter, models);
        }
        const SessionConfig& config = files->config;
        EXPECT_TRUE(config.mode().is_side_on() ||
                    Lighting::stages_to_cache(*config.level, *config.defs, level_cache()).empty())
            << map;
    }
    EXPECT_EQ(home.shell("ls kheper").out, "settings.toml\n");
}

TEST_F(LevelLoads, ASlowLevelKeepsTheWindowDrawingAndEscapeGoesBack) {
    write_slow_map();
    open(at_title);
    drop("slow.map");
    application->frame(0.3);
    application->frame(0.01);
    ASSERT_TRUE(application->is_loading());
    EXPECT_EQ(title(), "Kheper: Loading");
    press({SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(level(), "a");
    EXPECT_EQ(game->heading(), "Kheper");
}

TEST_F(LevelLoads, F11FillsTheScreenAndAltEnterGoesBackWithoutChoosingAnything) {
    open(at_title);
    press({SDL_SCANCODE_F11});
    EXPECT_THAT(home.read("kheper/settings.toml"), testing::HasSubstr("borderless"));
    SDL_Event alt_enter{.key = {.type = SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_RETURN, .mod = SDL_KMOD_LALT}};
    SDL_PushEvent(&alt_enter);
    pass(0.01);
    EXPECT_THAT(home.read("kheper/settings.toml"), testing::Not(testing::HasSubstr("= \"borderless")));
    EXPECT_EQ(game->heading(), "Kheper");
}

TEST_F(LevelLoads, TheWindowCanBeClosedBeforeItsFirstLevelHasCome) {
    write_slow_map();
    application =
        std::make_unique<Application>(LaunchOptions{.choice = {.level = (home.path() / "slow.map").string()}});
    EXPECT_TRUE(application->frame(0));
    EXPECT_EQ(title(), "Kheper: Loading");
    SDL_Event quit{.type = SDL_EVENT_QUIT};
    SDL_PushEvent(&quit);
    EXPECT_FALSE(application->frame(0));
}

TEST_F(LevelLoads, ADroppedMapIsPlayedARunWatchedAndAModPutToUse) {
    home.write("loose.map", short_race);
    home.write("tall/bodies/vessel.toml", "extends = 'vessel'\nhealth = 777");
    home.write("tall/levels/own.map", short_race);
    home.write("go.inputs", "200 forward");
    ASSERT_EQ(home.shell("kheper sim loose.map --inputs go.inputs --record loose.krun").status, 0);
    open(at_title);
    drop("loose.map");
    pass(0.01);
    EXPECT_EQ(level(), "loose");
    EXPECT_EQ(game->heading(), "");
    drop("tall");
    pass(0.01);
    EXPECT_EQ(level(), "own");
    EXPECT_EQ(game->session().player_body().health, 777);
    drop("loose.krun");
    pass(1);
    EXPECT_EQ(level(), "loose");
    EXPECT_EQ(game->session().attempt().outcome, Outcome::finished) << "it is watched without the mod";
}

TEST_F(LevelLoads, ADropThatIsOfNoUsePausesAndLosesNothing) {
    home.write("broken.map", "{ \"classname\"");
    home.write("broken.krun", "{}");
    home.write("letter.txt", "Dear all");
    open({.choice = {.level = "a", .mods = at_title.choice.mods}});
    press({SDL_SCANCODE_SPACE});
    pass(0.5);
    const Ticks clock = game->session().clock();
    for (const char* file : {"broken.map", "broken.krun", "letter.txt", "absent.map"}) {
        testing::internal::CaptureStderr();
        drop(file);
        pass(0.01);
        EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr(file));
        EXPECT_EQ(game->heading(), "Paused");
        EXPECT_EQ(game->session().clock(), clock);
    }
}

TEST_F(LevelLoads, ADroppedMapWithACampaignsNameIsNoPartOfThePlaythrough) {
    home.write("a.map", short_race);
    open(at_title);
    press({SDL_SCANCODE_RETURN});
    drop("a.map");
    pass(0.01);
    send_key(SDL_EVENT_KEY_DOWN, SDL_SCANCODE_W);
    pass(1);
    ASSERT_EQ(game->session().attempt().outcome, Outcome::finished);
    EXPECT_THAT(home.read("kheper/progress.json"), testing::ContainsRegex("\"splits\": ?\\[\\]"));
}

TEST_F(LevelLoads, KeysPressedMeanwhileCountOnceItHasCome) {
    open(at_title);
    press({SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE});
    pass(0.1);
    EXPECT_GT(game->session().player_body().motion.position.z, 5);
}

} // namespace kheper
