#include "support/sandbox.hpp"
#include "workbench/documents/file_watch.hpp"

#include <gmock/gmock.h>

namespace kheper {

TEST(FileWatch, TellsOfFilesThatAreSavedAddedOrDeletedAndOfNoOthers) {
    const Sandbox here;
    for (const char* file : {"guns/saved.toml", "guns/gone.toml", "guns/same.toml", "a.map"}) {
        here.write(file, "");
    }
    FileWatch watch({here.path() / "guns", here.path() / "bodies", here.path() / "a.map"});
    std::filesystem::remove(here.path() / "guns/gone.toml");
    for (const char* file : {"guns/.saved.toml.swp", "guns/saved.toml", "bodies/new.toml", "a.map"}) {
        here.write(file, "x");
    }
    std::set<std::string> changed;
    for (int look = 0; look < 3000 && changed.size() < 4; ++look) {
        for (const Path& file : watch.take_changes()) {
            changed.insert(file.filename());
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    EXPECT_THAT(changed, testing::ElementsAre("a.map", "gone.toml", "new.toml", "saved.toml"));
}

} // namespace kheper
