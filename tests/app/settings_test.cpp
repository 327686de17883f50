#include "app/settings.hpp"
#include "support/sandbox.hpp"

#include <gmock/gmock.h>

namespace kheper {

TEST(Settings, ComeBackAsTheyWereSaved) {
    const Sandbox home;
    Settings settings{.sensitivity = 3.3, .invert_mouse = true, .field_of_view = 115, .fullscreen = true};
    settings.bindings[4].keys = {"\\", "Mouse 4"};
    SettingsFile(home.path() / "new/settings.toml").save(settings);
    const Settings loaded = SettingsFile(home.path() / "new/settings.toml").load();
    EXPECT_EQ(loaded.sensitivity, 3.3);
    EXPECT_EQ(loaded.field_of_view, 115);
    EXPECT_TRUE(loaded.invert_mouse && loaded.fullscreen);
    EXPECT_EQ(loaded.bindings[4].keys, settings.bindings[4].keys);
}

TEST(Settings, FormatOneOpens) {
    const Sandbox home;
    home.write("settings.toml",
               "version = 1\nsensitivity = 0.7\ninvert_mouse = true\nfield_of_view = 90\nfullscreen = false\n"
               "[keys]\njump = [ 'Mouse Right' ]\nhack = [ 'Q' ]\n");
    SettingsFile file(home.path() / "settings.toml");
    const Settings settings = file.load();
    EXPECT_EQ(file.problem(), std::nullopt);
    EXPECT_EQ(settings.sensitivity, 0.7);
    EXPECT_THAT(std::ranges::find(settings.bindings, "jump", &Binding::action)->keys,
                testing::ElementsAre("Mouse Right"));
}

TEST(Settings, AFileThatCannotBeReadIsSetAsideAndReported) {
    const Sandbox home;
    for (const std::string number : {"1", "2"}) {
        const std::string broken = "sensitivity = " + number + "\n[keys]\njump = 'Space'\n";
        home.write("settings.toml", broken);
        SettingsFile file(home.path() / "settings.toml");
        file.load();
        EXPECT_THAT(file.problem().value_or(Error{}).text(),
                    testing::HasSubstr("settings.toml:3: 'jump' must be a list"));
        file.save({});
        EXPECT_EQ(home.read("settings.toml.unreadable-" + number), broken);
    }
}

TEST(Settings, AMistypedKeyCostsOnlyItsOwnActionAndIsLeftToBeMended) {
    const Sandbox home;
    const std::string typed = "sensitivity = 5\n[keys]\nhack = ['left alt']\ndash = ['Shift']\n";
    home.write("settings.toml", typed);
    SettingsFile file(home.path() / "settings.toml");
    const Settings settings = file.load();
    EXPECT_THAT(file.problem().value_or(Error{}).text(),
                testing::HasSubstr("settings.toml:4: unknown key 'Shift'; the nearest is 'Left Shift'"));
    EXPECT_EQ(settings.sensitivity, 5);
    EXPECT_THAT(std::ranges::find(settings.bindings, "hack", &Binding::action)->keys, testing::ElementsAre("Left Alt"));
    file.save(settings);
    EXPECT_EQ(home.read("settings.toml"), typed);
}

TEST(Settings, AFileFromANewerGameIsLeftAlone) {
    const Sandbox home;
    home.write("settings.toml", "version = 99\nnew_thing = true\n");
    SettingsFile file(home.path() / "settings.toml");
    file.save(file.load());
    EXPECT_THAT(file.problem().value_or(Error{}).cause, testing::HasSubstr("newer"));
    EXPECT_EQ(home.read("settings.toml"), "version = 99\nnew_thing = true\n");
}

} // namespace kheper
