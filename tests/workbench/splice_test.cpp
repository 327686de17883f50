#include "support/shipped.hpp"
#include "workbench/documents/toml_splice.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace kheper {
namespace {

constexpr std::size_t first_item = 0;
constexpr std::size_t second_item = 1;

void for_each_value(const toml::node& node, KeyPath& path, const std::function<void(const KeyPath&)>& visit) {
    const auto enter = [&](const PathStep& step, const toml::node& child) {
        path.push_back(step);
        for_each_value(child, path, visit);
        path.pop_back();
    };
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, child] : *table) {
            enter(std::string(key.str()), child);
        }
    } else if (node.is_array_of_tables()) {
        for (std::size_t index = 0; index < node.as_array()->size(); ++index) {
            enter(index, (*node.as_array())[index]);
        }
    } else {
        visit(path);
    }
}

} // namespace

TEST(Splice, ChangesOneValueAndNoOtherByte) {
    EXPECT_EQ(with_value("# Über\n[run]\nspeed   =  400.0 # été\ndrag = 9\n", {"run", "speed"}, "520"),
              "# Über\n[run]\nspeed   =  520 # été\ndrag = 9\n");
    EXPECT_EQ(with_value("\xEF\xBB\xBFk = { t = 'é𓆣', n = 1 }\r\n", {"k", "n"}, "2"),
              "\xEF\xBB\xBFk = { t = 'é𓆣', n = 2 }\r\n");
    EXPECT_EQ(with_value("a = [\n  [0, 1], # x\n]\nb = 1", {"a"}, "[]"), "a = []\nb = 1");
}

TEST(Splice, ANewKeyGoesWhereAPersonWouldPutIt) {
    EXPECT_EQ(with_value("a = 1 # one\n\n# Running.\n[run]\nspeed = 2\n\n[air]\n", {"run", "drag"}, "3"),
              "a = 1 # one\n\n# Running.\n[run]\nspeed = 2\ndrag = 3\n\n[air]\n");
    EXPECT_EQ(with_value("a = 1\r\n\r\n[air]\r\n", {"run", "drag"}, "3"), "a = 1\r\nrun.drag = 3\r\n\r\n[air]\r\n");
    EXPECT_EQ(with_value("run = { speed = 2 } # x", {"run", "drag"}, "3"), "run = { speed = 2, drag = 3 } # x");
    EXPECT_EQ(with_value("run.speed = 2", {"run", "drag"}, "3"), "run.speed = 2\nrun.drag = 3\n");
    EXPECT_EQ(with_value("# Top.\n[look]\n", {"friction"}, "3"), "# Top.\nfriction = 3\n[look]\n");
    EXPECT_EQ(with_value("[states.a]\nx = 1\n", {"states", "b c", "x"}, "2"),
              "states.\"b c\".x = 2\n[states.a]\nx = 1\n");
}

TEST(Splice, ListsGrowAndShrinkInTheirOwnStyle) {
    EXPECT_EQ(with_value("l = [{ a = 1 }]\n", {"l", second_item}, "{ a = 2 }"), "l = [{ a = 1 }, { a = 2 }]\n");
    EXPECT_EQ(with_value("l = [\n    { a = 1 },\n]\n", {"l", second_item}, "{ a = 2 }"),
              "l = [\n    { a = 1 },\n    { a = 2 },\n]\n");
    const std::string headed = "[[p.l]]\na = 1\n\n[[p.l]]\nb = 2\na = 3\n\n[q]\n";
    EXPECT_EQ(with_value("[[p.l]]\na = 1\n\n[q]\n", {"p", "l", second_item}, "{ b = 2, a = 3 }"), headed);
    EXPECT_EQ(without_value(headed, {"p", "l", second_item}), "[[p.l]]\na = 1\n\n[q]\n");
    EXPECT_EQ(without_value("l = [\n    { a = 1 },\n    { a = 2 },\n]\n", {"l", first_item}),
              "l = [\n    { a = 2 },\n]\n");
    EXPECT_EQ(without_value("l = [{ a = 1 }, { a = 2 }]", {"l", second_item}), "l = [{ a = 1 }]");
}

TEST(Splice, RemovingAKeyLeavesItsComment) {
    EXPECT_EQ(without_value("a = 1\nb.c = 2\nd = 3 # Why.\n", {"b", "c"}), "a = 1\nd = 3 # Why.\n");
    EXPECT_EQ(without_value("a = 1\nd = 3 # Why.\n", {"d"}), "a = 1\n# Why.\n");
    EXPECT_EQ(without_value("t = { a = 1, b = 2 }", {"t", "a"}), "t = { b = 2 }");
}

TEST(Splice, EveryValueOfTheShippedRulesCanBeRemovedAndPutBack) {
    int values = 0;
    for (const char* folder : {"bodies", "guns", "abilities", "brains", "rules", "waves"}) {
        for (const Path& file : files_in(source_folder() / "data" / folder, ".toml")) {
            const std::string text = or_throw(read_file(file, 1));
            const toml::table whole = parse_toml(text, file);
            KeyPath root;
            for_each_value(whole, root, [&](const KeyPath& path) {
                const std::string without = without_value(text, path);
                ASSERT_EQ(node_at(parse_toml(without, file), path), nullptr) << without;
                const std::string again = with_value(without, path, inline_text(*node_at(whole, path)));
                ASSERT_EQ(inline_text(*node_at(parse_toml(again, file), path)), inline_text(*node_at(whole, path)))
                    << again;
                ASSERT_EQ(inline_text(parse_toml(again, file)).size(), inline_text(whole).size()) << again;
                ASSERT_EQ(std::ranges::count(again, '#'), std::ranges::count(text, '#')) << again;
                ++values;
            });
        }
    }
    EXPECT_GT(values, 1000);
}

} // namespace kheper
