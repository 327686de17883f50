#include "defs/reference.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

namespace kheper {

TEST(Definitions, ANewBodyNeedsOnlyWhatDiffersFromItsBase) {
    const Sandbox mod;
    mod.write("bodies/mine.toml", "extends = \"medjay\"\n[run]\nspeed = 700\n");
    Scenario scenario(map_of(wide_floor()), "mine", mod.defs());
    EXPECT_NEAR(scenario.run("60 forward").speed(), 700, 1e-6);
    EXPECT_EQ(scenario.player().health, 80);
    EXPECT_EQ((*scenario.defs)[scenario.player().def].title, "mine");
    EXPECT_NEAR(scenario.run("1 jump; 90").highest(), 56, 0.1);
}

TEST(Definitions, AModThatExtendsItsOwnNameRetunesTheShippedFileAndItsHeirs) {
    const Sandbox mod;
    mod.write("bodies/vessel.toml", "extends = \"vessel\"\njump.height = 100\n");
    EXPECT_NEAR(Scenario(map_of(wide_floor()), "mason", mod.defs()).run("1 jump; 120").highest(), 100, 0.1);
}

TEST(Definitions, AFileFromWindowsReadsTheSame) {
    const Sandbox mod;
    mod.write("bodies/mine.toml", "\xEF\xBB\xBF"
                                  "extends = \"medjay\"\r\nhealth = 55.0\r\n");
    EXPECT_EQ(Scenario(map_of(wide_floor()), "mine", mod.defs()).player().health, 55);
}

TEST(Definitions, EachMistakeIsNamedWithItsFileAndLine) {
    const std::vector<std::array<std::string, 3>> mistakes{
        {"bodies/a.toml", "extends = \"medjay\"\nhelth = 3", "a.toml:2: unknown key 'helth'; the nearest is 'health'"},
        {"bodies/a.toml", "extends = \"medjay\"\n[run]\nsped = 3",
         "a.toml:3: unknown key 'sped'; the nearest is 'speed'"},
        {"bodies/a.toml", "extends = \"medjai\"", "a.toml:1: there is no 'medjai' in bodies/; the nearest is 'medjay'"},
        {"bodies/a.toml", "extends = \"a\"", "a.toml:1: extending 'a' goes round in a circle"},
        {"bodies/a.toml", "extends = \"medjay\"\ngun = \"rifel\"",
         "a.toml:2: there is no 'rifel' in guns/; the nearest is 'rifle'"},
        {"bodies/a.toml", "extends = \"medjay\"\nhealth = -5",
         "a.toml:2: 'health' is -5, but must be from 1 to 100000"},
        {"bodies/a.toml", "extends = \"medjay\"\nhealth = nan", "a.toml:2: 'health' is nan"},
        {"bodies/a.toml", "extends = \"medjay\"\nhealth = \"5\"", "a.toml:2: 'health' must be a number"},
        {"bodies/a.toml", "extends = \"medjay\"\nrun = 5", "a.toml:2: 'run' must be a table"},
        {"bodies/a.toml", "extends = \"medjay\"\n[size]\nheight = 20",
         "a.toml:2: 'size.low_height' cannot be more than 'height'"},
        {"bodies/a.toml", "title = \"A\"", "a.toml:1: 'health' is missing"},
        {"bodies/a.toml", "\n\nhealth = = 3", "a.toml:3: "},
        {"guns/a.toml", "extends = \"rifle\"\nammo.magazine = 2.5", "a.toml:2: 'ammo.magazine' must be a whole number"},
        {"guns/a.toml", "extends = \"rifle\"\ndelivery.falloff = [[5, 1], [2, 0]]",
         "a.toml:2: 'delivery.falloff' needs"},
        {"brains/a.toml", "extends = \"sentry\"\nstart = \"idel\"",
         "a.toml:2: unknown 'start' value 'idel'; the nearest is 'idle'"},
        {"materials/a.toml", "extends = \"ice\"\nlook.colour = \"glod\"",
         "a.toml:2: unknown colour 'glod'; the nearest is 'gold'"},
        {"models/a.toml", "[bones.a]\nparent = \"a\"", "a.toml:1: 'bones' has a bone that is its own ancestor"},
    };
    for (const auto& [file, text, expected] : mistakes) {
        const Sandbox mod;
        mod.write(file, text);
        const Result<Defs> defs = mod.load_over("data");
        ASSERT_FALSE(defs) << text;
        EXPECT_THAT(defs.error().text(), HasSubstr(expected));
    }
}

TEST(Definitions, TheReferencePageIsCurrent) {
    EXPECT_TRUE(or_throw(read_file(source_folder() / "docs/fields.md", 1)) == reference_page(effect_kinds()))
        << "run: build/release/kheper fields > docs/fields.md";
}

} // namespace kheper
