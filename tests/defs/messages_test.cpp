// A message about a definition names the cause as its author would know it.
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

namespace kheper {
namespace {

std::string fault_in_body(const std::string& text) {
    const Sandbox mod;
    mod.write("bodies/a.toml", text);
    const Result<Defs> defs = mod.load_over("data");
    return defs ? "" : std::to_string(defs.error().line) + ": " + defs.error().cause;
}

} // namespace

TEST(Messages, TheNearestIsOfferedOnlyWhenItIsNear) {
    const auto fault = [](const std::string& line) { return fault_in_body("extends = 'medjay'\n" + line); };
    EXPECT_EQ(fault("helth = 3"), "2: unknown key 'helth'; the nearest is 'health'");
    EXPECT_EQ(fault("Health = 3"), "2: unknown key 'Health'; the nearest is 'health'");
    EXPECT_THAT(fault("flammable = false"), testing::AllOf(HasSubstr("the choices are"), HasSubstr(", health,"),
                                                           testing::Not(HasSubstr("nearest"))));
    EXPECT_THAT(fault("speed = 3"), testing::AllOf(HasSubstr("'run.speed'"), testing::Not(HasSubstr("size"))));
    EXPECT_THAT(fault("[run]\nspeed = 3\nmodel = 'medjay'"),
                HasSubstr("4: unknown key 'run.model'; it belongs under another table: 'model' at the top"));
    EXPECT_THAT(Sandbox().shell("kheper shot gate --set fov=90 -o a.png").err,
                HasSubstr("the nearest is 'field_of_view'"));
}

TEST(Messages, ASlipOfTypingIsNamed) {
    using namespace std::string_literals;
    for (const auto& [text, cause] : {std::pair{"\ngun = \"rifle\nmass = 3"s, "2: a quote is missing"},
                                      {"gun = rifle\"", "1: text needs a quote at each end: write \"rifle\""},
                                      {"gun = rifle", "write \"rifle\""},
                                      {"gun = fist", "write \"fist\""},
                                      {"mass = 0,5 # light", "1: a number has a decimal comma: write 0.5"},
                                      {"run = { speed = 1,5, friction = 2 }", "write 1.5"},
                                      {"gun = “rifle”", "1: “ is a curly quote"},
                                      {"mass\u00a0= 3", "no-break space"},
                                      {"mass = 1,000", "write 1000 if it marks thousands"},
                                      {"mass = .5", "as in 0.5"},
                                      {"mass: 5", "not by a colon"},
                                      {"// light", "begins with #"},
                                      {"title = 'caf\xe9'", "not UTF-8"},
                                      {"tint = #ff0000", "a colour needs a quote"},
                                      {"crumbles = True", "write true in small letters"},
                                      {"\xFF\xFEm\0a\0s\0s\0"s, "UTF-16"}}) {
        EXPECT_THAT(fault_in_body(text), HasSubstr(cause));
    }
    EXPECT_EQ(fault_in_body("extends = 'medjay' # " + std::string(99, '.') + "\ntitle = \"\"\"“" +
                            std::string(99, '.') + "”\"\"\"\""),
              "");
}

} // namespace kheper
