// What the HUD says of what has happened.
#include "support/scenario.hpp"
#include "ui/hud.hpp"
#include "ui/race_panel.hpp"

namespace kheper {
namespace {

std::string_view words_for(Type type) {
    const Session session(shipped_config_of(sprint_map()));
    return cue_for({.type = type, .body = session.world().players.front().body}, session).value_or(HudCue{}).text;
}

} // namespace

TEST(Cues, ARoomIsClearedOnlyAfterItsLastWave) {
    EXPECT_EQ(words_for(Type::rest), "MORE ARE COMING");
    EXPECT_EQ(words_for(Type::cleared), "CLEARED");
}

TEST(Cues, SteppingOutWithNoRoomSaysSo) {
    EXPECT_THAT(words_for(Type::no_room), HasSubstr("No room"));
}

TEST(Cues, AGhostIsExplainedAsTheAttemptBegins) {
    Session session(shipped_config_of(map_of(wide_floor())));
    const Rival rival{"Pacer", std::make_shared<const kheper::Run>(session.run()), "It shows the way"};
    EXPECT_EQ(race_view_of(session, rival).rival_help, "It shows the way");
    EXPECT_EQ(race_view_of(play(session, "1200"), rival).rival_help, "");
}

} // namespace kheper
