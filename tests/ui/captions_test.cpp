#include "support/sandbox.hpp"
#include "support/scenario.hpp"
#include "ui/captions.hpp"

namespace kheper {
namespace {

/// The words of the first captions that show, each with its direction.
std::vector<std::string> first_captions(const std::string& entities,
                                        std::shared_ptr<const Defs> defs = shipped_defs()) {
    Session session(shipped_config_of(map_of(wide_floor(), entities), "", std::move(defs)));
    Captions captions;
    for (Ticks tick = 0; tick < 5 * ticks_per_second && captions.showing().empty(); ++tick) {
        session.advance({});
        captions.follow(session);
    }
    std::vector<std::string> lines;
    for (const Caption& caption : captions.showing()) {
        const Vec3 eye = eye_of(session.player_body(), session.defs());
        lines.push_back(caption.words + ": " + direction_words(caption.position - eye, 0));
    }
    return lines;
}

} // namespace

TEST(Captions, NameATellAndItsDirection) {
    EXPECT_THAT(first_captions(standing("body_sphinx", {-400, 400, 0}, "angle=315")),
                testing::ElementsAre("Sphinx whines: behind left"));
    EXPECT_THAT(first_captions(""), testing::IsEmpty());
}

TEST(Captions, TurnWithTheViewAndSayWhenItIsAboveOrBelow) {
    EXPECT_EQ(direction_words({100, 0, 0}, 0), "ahead");
    EXPECT_EQ(direction_words({100, 10, 0}, 0), "ahead");
    EXPECT_EQ(direction_words({100, 0, 0}, 90), "right");
    EXPECT_EQ(direction_words({100, 0, 0}, -450), "left");
    EXPECT_EQ(direction_words({-100, 0, 100}, 0), "behind, above");
    EXPECT_EQ(direction_words({100, -100, -200}, 0), "ahead right, below");
}

TEST(Captions, NameAModsEnemyWhoseWarningHasNoWords) {
    const Sandbox mod;
    mod.write("bodies/idol.toml", "extends = 'sphinx'\ntitle = 'Idol'\nsounds.warning = 'pistol'");
    EXPECT_THAT(first_captions(standing("body_idol", {400, 0, 0}, "angle=180"), mod.defs_over_shipped()),
                testing::ElementsAre("Idol attacks: ahead"));
}

TEST(Pictures, CaptionsAreDrawnOnlyWhenTheyAreTurnedOn) {
    const Sandbox here;
    here.write("a.map", map_of(wide_floor(), standing("body_sphinx", {-400, 0, 0}, "angle=0")));
    const auto picture = [&](std::string_view setting) {
        const Sandbox::Ran ran = here.shell(
            fmt::format("kheper shot a.map --tick 240 --size 320x180 --set quality=low {} -o a.png", setting));
        EXPECT_EQ(ran.status, 0) << ran.err;
        return here.read("a.png");
    };
    const std::string usual = picture("");
    EXPECT_TRUE(usual == picture("--set captions=false"));
    EXPECT_TRUE(usual != picture("--set captions=true"));
}

} // namespace kheper
