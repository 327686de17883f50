// One function for each command. Each returns the exit status, or throws BadInput.
#pragma once

#include "app/content.hpp"
#include "bots/trial/fairness.hpp"
#include "core/parallel.hpp"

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
    std::vector<Path> inputs; ///< One for each hero.
    Ticks ticks = 0;
    std::string trace;
    Path record;
};
int run_sim(const SimArguments& arguments);

struct ShotArguments {
    LevelChoice choice;
    Path inputs;
    Path run;
    int player = 1; ///< Whose screen it is.
    Path ghost;
    std::optional<Ticks> tick;
    glm::ivec2 size{1280, 720};
    std::vector<std::string> settings; ///< Each as KEY=VALUE.
    std::vector<std::string> gizmos;   ///< By name, or "all".
    bool hides_hud = false;
    int sheet = 1;
    Ticks sheet_start = 0;
    std::optional<Vec3> from;
    std::optional<Vec3> look;
    Path output;
};
int run_shot(const ShotArguments& arguments);

struct ShowArguments {
    std::vector<std::string> models; ///< Each a name or a file.
    std::vector<Path> mods;
    std::string clip; ///< Or "all".
    std::optional<double> at;
    std::optional<double> turn;
    double tilt = 6;
    double zoom = 1;
    int sheet = 1;
    std::string sky = "dusk";
    bool is_silhouette = false;
    bool shows_boxes = false;
    glm::ivec2 size{1280, 720};
    std::vector<std::string> settings;
    Path output; ///< With none, it opens a window.
};
int run_show(const ShowArguments& arguments);

struct VerifyArguments {
    LevelChoice choice;
    Path run;
    Path script;
};
int run_verify(const VerifyArguments& arguments);

struct WavArguments {
    LevelChoice choice;
    Path run;
    Path output;
};
int run_wav(const WavArguments& arguments);

struct SolveArguments {
    LevelChoice choice;
    std::vector<std::string> without;
    double seconds = 60;
    std::optional<std::int64_t> ticks; ///< In place of `seconds`.
    int threads = core_count();
    Path output;
};
int run_solve(const SolveArguments& arguments);

struct BalanceArguments {
    LevelChoice choice;
    int seeds = 20;
    std::vector<std::string> tables; ///< Of FightTable. Empty for all.
    Path output;
};
int run_balance(const BalanceArguments& arguments);

struct TrialArguments {
    LevelChoice choice;
    std::string route; ///< Empty for every route and ordeal.
    int tries = usual_tries;
    Path output;
};
int run_trial(const TrialArguments& arguments);

/// With no `folder`, it is the one that TrenchBroom looks in.
int run_trenchbroom(const std::vector<Path>& mods, Path folder);

/// Brings `baked/`, beside the program, up to date.
int run_bake();

struct AuthorArguments {
    std::vector<Path> mods;
    std::int64_t ticks = 12'000'000; ///< For each level.
};
int run_author(const AuthorArguments& arguments);

} // namespace kheper
