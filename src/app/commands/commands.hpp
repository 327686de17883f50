// One function for each command. Each returns the exit status, or throws BadInput.
#pragma once

#include "app/content.hpp"

namespace kheper {

struct ListArguments {
    std::string what;
    std::vector<Path> mods;
    bool json = false;
};
int run_list(const ListArguments& arguments);

struct CheckArguments {
    std::vector<Path> paths;
    std::vector<Path> mods;
    bool json = false;
};
int run_check(const CheckArguments& arguments);

struct SimArguments {
    LevelChoice choice;
    Path inputs;
    Ticks ticks = 0;
    std::string trace;
};
int run_sim(const SimArguments& arguments);

struct ShotArguments {
    LevelChoice choice;
    Path inputs;
    std::optional<Ticks> tick;
    glm::ivec2 size{1280, 720};
    bool gizmos = false;
    int sheet = 1;
    Ticks sheet_start = 0;
    std::optional<Vec3> from;
    std::optional<Vec3> look;
    Path output;
};
int run_shot(const ShotArguments& arguments);

} // namespace kheper
