#include "app/profile/setting_fields.hpp"
#include "app/profile/settings_file.hpp"
#include "core/text.hpp"
#include "support/sandbox.hpp"
#include "support/shipped.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace kheper {
namespace {

using testing::ElementsAre;

Binding binding_of(const Settings& settings, std::string_view action) {
    return *std::ranges::find(settings.bindings, action, &Binding::action);
}

std::vector<std::string> texts_of(const std::vector<Error>& errors) {
    std::vector<std::string> texts(errors.size());
    std::ranges::transform(errors, texts.begin(),
                           [](const Error& error) { return fmt::format("{}: {}", error.line, error.cause); });
    return texts;
}

/// Gives every setting another value than its default.
class EverySettingChanged final : public SettingFields {
public:
    int changed = 0;

private:
    void number(Key /*key*/, double& value, Range range, Help /*help*/) override { set(value, range.least + step()); }
    void count(Key /*key*/, int& value, Range range, Help /*help*/) override { set(value, range.least + step()); }
    void flag(Key /*key*/, bool& value, Help /*help*/) override { set(value, !value); }
    void pick(Key /*key*/, int& index, Names names, Need /*need*/, Help /*help*/) override {
        set(index, names.size() - 1);
    }

    template <class Value>
    void set(Value& value, auto other) {
        value = static_cast<Value>(other);
        ++changed;
    }
};

} // namespace

TEST(Settings, EveryOneComesBackAsItWasSaved) {
    const Sandbox home;
    Settings settings;
    EverySettingChanged fields;
    declare(fields, settings);
    settings.bindings[4].keys = {"\\", "Wheel Down", "'"};
    settings.bindings[4].pad = {};
    SettingsFile(home.path() / "new/settings.toml").save(settings);
    SettingsFile file(home.path() / "new/settings.toml");
    const Settings loaded = file.load();
    EXPECT_THAT(file.take_problems(), testing::IsEmpty());
    EXPECT_EQ(loaded.bindings[4].keys, settings.bindings[4].keys);
    EXPECT_THAT(loaded.bindings[4].pad, testing::IsEmpty());
    SettingsFile(home.path() / "again.toml").save(loaded);
    SettingsFile(home.path() / "usual.toml").save({});
    EXPECT_EQ(home.read("again.toml"), home.read("new/settings.toml"));
    EXPECT_EQ(home.shell("diff again.toml usual.toml | grep -c '^<'").out, fmt::format("{}\n", fields.changed + 2));
}

// This sample stays for good, beside one for each later format.
TEST(Settings, FormatOneOpensWhole) {
    SettingsFile file(source_folder() / "tests/samples/settings-1.toml");
    const Settings settings = file.load();
    EXPECT_THAT(file.take_problems(), testing::IsEmpty());
    EXPECT_EQ(settings.sensitivity, 0.7);
    EXPECT_EQ(settings.window, Window::Mode::borderless);
    EXPECT_FALSE(settings.comforts.shake);
    EXPECT_FALSE(settings.captions);
    EXPECT_THAT(binding_of(settings, "jump").keys, ElementsAre("Wheel Down", "Space"));
    EXPECT_THAT(binding_of(settings, "dash").pad, ElementsAre("Pad B"));
}

TEST(Settings, FormatOneTakesAWordInAnyCaseAndAPortWithAFraction) {
    Settings settings;
    EXPECT_THAT(read_settings("colours = 'Blue-Yellow'\nfire = 'TOGGLE'\nlive_split_port = 80.5", "", settings),
                testing::IsEmpty());
    EXPECT_EQ(settings.colours, ColourScheme::blue_yellow);
    EXPECT_EQ(settings.fire, ButtonMode::toggle);
    EXPECT_EQ(settings.live_split_port, 80);
}

TEST(Settings, EachBadLineIsNamedAndCostsOnlyItself) {
    const Sandbox home;
    const std::string typed =
        "\xEF\xBB\xBFsensitivity = 5\r\nfield_of_view = 500\r\nvolume = 0,5\nquality = 'ultra'\nretro = true\n"
        "vsnyc = false\n[keys]\nhack = ['left alt']\ndash = ['Shift']\nfire = ['Z'\nmelee = ['Y']\n";
    home.write("settings.toml", typed);
    SettingsFile file(home.path() / "settings.toml");
    const Settings settings = file.load();
    using testing::StartsWith;
    EXPECT_THAT(texts_of(file.take_problems()),
                ElementsAre(StartsWith("2: 'field_of_view' must be a number from 70 to 130"),
                            StartsWith("3: a number has a decimal comma: write 0.5"),
                            StartsWith("4: 'quality' must be one of"),
                            StartsWith("6: unknown setting 'vsnyc'; the nearest is 'vsync'"),
                            StartsWith("9: unknown key 'Shift'; the nearest is 'Left Shift'"), StartsWith("10: ")));
    EXPECT_EQ(settings.sensitivity, 5);
    EXPECT_EQ(settings.field_of_view, 100);
    EXPECT_TRUE(settings.retro);
    EXPECT_THAT(binding_of(settings, "hack").keys, ElementsAre("Left Alt"));
    EXPECT_THAT(binding_of(settings, "dash").keys, ElementsAre("Left Shift"));
    EXPECT_THAT(binding_of(settings, "melee").keys, ElementsAre("Y"));
    file.save(settings);
    EXPECT_EQ(home.read("settings.toml.unreadable-1"), typed);
    EXPECT_EQ(file.load().sensitivity, 5);
}

TEST(Settings, AFileFromANewerGameIsLeftAlone) {
    const Sandbox home;
    home.write("settings.toml", "version = 99\nnew_thing = true\n");
    SettingsFile file(home.path() / "settings.toml");
    file.save(file.load());
    EXPECT_THAT(file.take_problems().at(0).cause, testing::HasSubstr("newer"));
    EXPECT_EQ(home.read("settings.toml"), "version = 99\nnew_thing = true\n");
}

TEST(Settings, ASaveChangesOnlyWhatThisCopyChanged) {
    const Sandbox home;
    home.write("synced/settings.toml", "volume = 0.3\n");
    const Path link = home.path() / "settings.toml";
    std::filesystem::create_symlink("synced/settings.toml", link);
    SettingsFile one(link);
    SettingsFile two(link);
    Settings first = one.load();
    Settings second = two.load();
    home.write("synced/settings.toml", "# Mine.\nvolume = 0.6 # louder\nfield_of_view = 500\n");
    first.third_person = true;
    second.bindings[4].keys = {"Key 100"};
    one.save(first);
    two.save(second);

    EXPECT_TRUE(std::filesystem::is_symlink(link));
    EXPECT_THAT(home.read("settings.toml"),
                testing::StartsWith("# Mine.\nvolume = 0.6 # louder\nfield_of_view = 500\n"));
    const Settings both = SettingsFile(link).load();
    EXPECT_TRUE(both.third_person);
    EXPECT_THAT(both.bindings[4].keys, ElementsAre("Key 100"));
}

TEST(Settings, AFileThatIsNotTomlIsKeptAndNamedForWhatItIs) {
    using namespace std::string_literals;
    for (const auto& [text, cause] :
         {std::pair{"\xFF\xFEv\0=\0001\0"s, "UTF-16"}, {std::string(50'000, '.'), "parts"}}) {
        const Sandbox home;
        home.write("settings.toml", text);
        SettingsFile file(home.path() / "settings.toml");
        file.save(file.load());
        EXPECT_THAT(file.take_problems().at(0).cause, testing::HasSubstr(cause));
        EXPECT_EQ(home.read("settings.toml.unreadable-1"), text);
    }
}

TEST(Settings, PromptsNameThePlayersOwnInputsOnTheDeviceInHand) {
    Settings settings;
    read_settings("keys.hack = ['Mouse 5', 'E']\npad.hack = ['Pad Down']", "", settings);
    EXPECT_EQ(key_labels(settings).at("hack"), "Mouse 5");
    EXPECT_EQ(key_labels(settings, InputDevice::pad).at("hack"), "D-pad Down");
}

TEST(Settings, EveryKeyThatTheFirstReleaseCouldStoreIsStillKnown) {
    const std::string stored = or_throw(read_file(source_folder() / "tests/samples/settings-1-keys.txt", 1));
    const std::vector<std::string> known = key_names();
    for (const std::string_view name : split(stored, "\n")) {
        EXPECT_EQ(std::ranges::count(known, name), 1) << name;
    }
}

} // namespace kheper
