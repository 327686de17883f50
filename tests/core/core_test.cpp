#include "core/angles.hpp"
#include "core/curve.hpp"
#include "core/hash.hpp"
#include "core/ring.hpp"
#include "core/text.hpp"
#include "support/sandbox.hpp"

#include <gmock/gmock.h>

#include <numbers>

namespace kheper {

TEST(Angles, AgreeWithTheCLibraryAllRoundTheCircle) {
    for (int step = -2000; step <= 2000; ++step) {
        const double degrees = step * 0.37;
        const double radians = degrees * std::numbers::pi / 180;
        ASSERT_NEAR(sin_degrees(degrees), std::sin(radians), 1e-14);
        ASSERT_NEAR(cos_degrees(degrees), std::cos(radians), 1e-14);
        ASSERT_NEAR(atan2_degrees(std::sin(radians), std::cos(radians)), wrap_degrees(degrees), 1e-11);
    }
}

TEST(Angles, CompassHeadingsAreExact) {
    EXPECT_EQ(heading_of(90), Vec3(0, 1, 0));
    EXPECT_EQ(heading_of(-180), Vec3(-1, 0, 0));
    EXPECT_EQ(axes_of({.yaw = 0, .pitch = 90}).forward, up);
}

TEST(Curve, JoinsItsPointsAndIsLevelBeyondThem) {
    const Curve curve{{{10, 1}, {20, 3}}};
    EXPECT_EQ(curve.at(0), 1);
    EXPECT_EQ(curve.at(15), 2);
    EXPECT_EQ(curve.at(99), 3);
}

TEST(Hasher, SeesEveryMemberHoweverDeepButNotTheSignOfZero) {
    struct Inner {
        bool flag = false;
        Vec3 place{};
    };
    struct Outer {
        char letter = 0;
        std::vector<Inner> inners;
    };
    const auto digest = [](const Outer& value) {
        Hasher hasher;
        hasher.add(value);
        return hasher.digest();
    };
    const std::uint64_t plain = digest({'a', {{false, {0, 0, 0}}}});
    EXPECT_EQ(plain, digest({'a', {{false, {-0.0, 0, 0}}}}));
    EXPECT_NE(plain, digest({'b', {{false, {0, 0, 0}}}}));
    EXPECT_NE(plain, digest({'a', {{true, {0, 0, 0}}}}));
    EXPECT_NE(plain, digest({'a', {{false, {0, 0, 1e-300}}}}));
    EXPECT_NE(plain, digest({'a', {}}));
}

TEST(Text, ANumberMustBeWholeAndFinite) {
    EXPECT_EQ(parse_number("+1.5E2"), 150);
    for (const char* bad : {"", "1,5", "12px", "nan", "inf", "1e999", "-"}) {
        EXPECT_EQ(parse_number(bad), std::nullopt) << bad;
    }
}

TEST(Files, AFailedWriteSaysWhyAndLeavesNothingBehind) {
    const Sandbox sandbox;
    sandbox.write("taken/inner", "kept");
    EXPECT_THAT(write_file(sandbox.path() / "taken", "new").error().text(), testing::HasSubstr("taken: cannot write"));
    EXPECT_EQ(sandbox.read("taken/inner"), "kept");
    EXPECT_TRUE(files_in(sandbox.path(), ".tmp").empty());
}

TEST(Files, AnEndlessFileIsRefused) {
    EXPECT_EQ(read_file("/dev/zero", 1).error().text(), "/dev/zero: larger than 1 MB");
}

TEST(Ring, KeepsTheNewestInOrder) {
    Ring<int, 3> ring;
    for (int number = 1; number <= 5; ++number) {
        ring.add() = number;
    }
    EXPECT_TRUE(std::ranges::equal(ring.items(), std::array{3, 4, 5}));
    ring.drop_oldest();
    EXPECT_EQ(ring.oldest(), 4);
    EXPECT_EQ(ring.count(), 2);
}

TEST(Text, AQuotedNameKeepsItsLettersAndSpellsOutWhatCannotBeSeen) {
    EXPECT_EQ(in_quotes("ворота 门"), "'ворота 门'");
    EXPECT_EQ(in_quotes("a\u00a0\x1b\xff"), R"('a\xc2\xa0\x1b\xff')");
}

} // namespace kheper
