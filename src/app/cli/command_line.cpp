#include "app/cli/command_line.hpp"

#include "app/application.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/fight_report.hpp"
#include "app/cli/listen.hpp"
#include "app/cli/outputs.hpp"
#include "bots/solver/bans.hpp"
#include "core/suggestions.hpp"
#include "core/terminal.hpp"
#include "core/text.hpp"
#include "defs/kit_table.hpp"
#include "defs/reference.hpp"
#include "platform/host.hpp"
#include "workbench/gizmos/gizmos.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <iostream>
#include <sstream>

namespace kheper {
namespace {

/// An option whose value is `Size` numbers with `separator` between them, such as 1280x720.
template <int Size, class Number, class Store>
CLI::Option* add_numbers(CLI::App& command, const std::string& name, std::string_view form, Range range,
                         const std::string& help, const Store& store) {
    const auto parse = [=](const std::string& text) {
        const std::vector<std::string_view> parts = split(text, form.substr(1, 1));
        glm::vec<Size, Number> numbers{};
        for (int i = 0; i < Size; ++i) {
            const std::optional<double> number = parts.size() == Size ? parse_number(parts[i]) : std::nullopt;
            if (!number || *number < range.least || *number > range.most) {
                throw CLI::ValidationError(name,
                                           fmt::format("takes {}, each from {} to {}", form, range.least, range.most));
            }
            numbers[i] = static_cast<Number>(*number);
        }
        store(numbers);
    };
    return command.add_option_function<std::string>(name, parse, help)->type_name(std::string(form));
}

/// What `work` returns, or else the exit status 1 once the player has been told why it failed.
template <class Work>
std::invoke_result_t<Work> telling_faults(const Work& work) {
    try {
        return work();
    } catch (const BadInput& bad) {
        show_last_words(bad.error().text());
    } catch (const std::filesystem::filesystem_error& error) {
        show_last_words(fmt::format("{}: {}", error.path1().string(), error.code().message()));
    } catch (const std::bad_alloc&) {
        show_last_words("kheper: there is not enough memory for this");
    }
    return 1;
}

class CommandLine {
public:
    CommandLine() {
        app_.require_subcommand(0, 1);
        app_.fallthrough();
        app_.allow_windows_style_options(false); // Or a path that begins with a slash is taken for an option.
        app_.set_version_flag("--version", KHEPER_VERSION);
        app_.add_option("--mod", mods_,
                        "A folder, or the name of one in your mods, to lay over the game's data; may be repeated")
            ->type_name("DIR")
            ->allow_extra_args(false);
        add_play();
        add_edit();
        add_list();
        add_check();
        add_sim();
        add_shot();
        add_show();
        add_verify();
        add_watch();
        add_listen();
        add_solve();
        add_trial();
        add_author();
        add_balance();
        add("trenchbroom", "Write the editor's game configuration, entities and materials",
            [this] { return run_trenchbroom(mods_, folder_); })
            .add_option("DIR", folder_, "Else Kheper, among TrenchBroom's own games")
            ->type_name("");
        add("bake", "Bake the navigation, light and ghosts of the game's own levels, as the build does", run_bake);
        add("fields", "Print the reference of every definition's fields", [] {
            fmt::print("{}", reference_page(effect_kinds()));
            return 0;
        });
        add("kits", "Print each body's damage, range and staying power", [this] {
            print_lines(kit_page(or_throw(load_defs(data_folders(mods_)))), stdout);
            return 0;
        });
        // Last, or each command would inherit it.
        app_.footer("With no command, opens the title screen.");
    }

    int run(const std::vector<std::string>& words) {
        try {
            app_.parse(std::vector<std::string>(words.rbegin(), words.rend() - 1));
        } catch (const CLI::ParseError& error) {
            // It repeats the arguments, and a wildcard may have put a stranger's file among those.
            std::ostringstream complaint;
            const int status = app_.exit(error, std::cout, complaint);
            print_lines(complaint.str(), stderr);
            return status == 0 ? 0 : 2;
        }
        choice_.mods = mods_;
        return has_harmless_outputs() ? chosen_() : 2;
    }

private:
    CLI::App& add(const std::string& name, const std::string& help, const std::function<int()>& action) {
        return *app_.add_subcommand(name, help)->callback([this, action] { chosen_ = action; });
    }

    /// Says why not, if not.
    [[nodiscard]] bool has_harmless_outputs() const {
        const std::vector<OutputFile> outputs{{sim_.trace},
                                              {script_, ".inputs"},
                                              {wav_},
                                              {listen_.output},
                                              {shot_.output},
                                              {show_.output},
                                              {sim_.record, ".krun"},
                                              {solve_.output, ".krun"},
                                              {trial_.output, ".krun"},
                                              {balance_.output, ".krun"}};
        if (std::ranges::all_of(outputs, &Path::empty, &OutputFile::path)) {
            return true;
        }
        const Path level = catching([&] { return find_level(choice_.level, data_folders(mods_)); }).value_or("");
        std::vector<Path> inputs{level, run_, ghost_, shot_.inputs, shot_.run};
        inputs.insert(inputs.end(), sim_.inputs.begin(), sim_.inputs.end());
        const DataFolders folders = data_folders(mods_, level.empty() ? "." : level);
        if (const Result<void> harmless = catching([&] { refuse_harmful(outputs, inputs, folders); }); !harmless) {
            print_note("{}", harmless.error().text());
            return false;
        }
        require_writable(outputs);
        return true;
    }

    int play(bool edits = false) {
        if (prefers_own_) {
            choice_.level = find_own_level(choice_.level, mods_).string();
        }
        const auto application = std::make_shared<Application>(LaunchOptions{choice_, sim_.trace, ghost_, run_, edits});
        return run_frames([application] {
            return telling_faults([&] { return application->timed_frame() ? std::nullopt : std::optional(0); });
        });
    }

    void add_level(CLI::App& command) {
        command.add_option("LEVEL", choice_.level, "A level's name, or the path of a .map")->required();
        command.add_option("--body", choice_.body, "The body to start in")->type_name("NAME");
        command.add_option("--seed", choice_.seed, "For drawn waves, spread and enemies' choices")
            ->check(CLI::NonNegativeNumber.description(""));
        command.add_option("--difficulty", choice_.difficulty, "easy, normal or hard")->type_name("NAME");
    }

    void add_run(CLI::App& command) {
        command.add_option("RUN", run_, "A .krun file")->type_name("")->required();
        command.add_option("--level", choice_.level, "Its level or map, if not found by name")->type_name("LEVEL");
    }

    void add_ghost(CLI::App& command) { command.add_option("--ghost", ghost_, "A run to race")->type_name("RUN"); }

    void add_trace(CLI::App& command) {
        command.add_option("--trace", sim_.trace, "Write a line of JSON for each tick; - is standard output")
            ->type_name("FILE");
    }

    void add_play() {
        CLI::App& command = add("play", "Play a level", [this] { return play(); });
        add_level(command);
        add_ghost(command);
        add_trace(command);
    }

    void add_edit() {
        CLI::App& command = add("edit", "Play a level with the workbench open", [this] { return play(true); });
        add_level(command);
        command.add_flag("--own", prefers_own_, "Of the maps of that name, take the one of yours that was saved last");
        add_trace(command);
    }

    void add_watch() {
        CLI::App& command =
            add("watch", "Play a run back", [this] { return wav_.empty() ? play() : run_wav({choice_, run_, wav_}); });
        add_run(command);
        add_ghost(command);
        add_trace(command);
        command.add_option("--wav", wav_, "Render its sound instead, with no window")
            ->type_name("FILE")
            ->excludes("--ghost", "--trace");
    }

    void add_listen() {
        CLI::App& command = add("listen", "Render a piece of music or a sound with no window, and measure it",
                                [this] { return run_listen(listen_, or_throw(load_defs(data_folders(mods_)))); });
        command.add_option("NAME", listen_.name, "A piece or a sound; sounds/NAME if both have the name")->required();
        command.add_option("--danger", listen_.dangers, "Enemies after the player; several take turns; else the most")
            ->type_name("N,...")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->check(CLI::Range(0, Intensity::most).description(""));
        command.add_option("--rank", listen_.rank, "The style rank; else the highest")
            ->check(CLI::Range(0, Intensity::most));
        command.add_option("--seconds", listen_.seconds, "How long; else once through")->check(CLI::Range(0.1, 3600.0));
        command.add_option("--section", listen_.section, "Only this section")->type_name("NAME");
        command.add_option("--part", listen_.parts, "Only this part; may be repeated")
            ->type_name("NAME")
            ->allow_extra_args(false);
        command.add_flag("--notes", listen_.prints_notes, "Print the notes by name");
        command.add_option("-o,--output", listen_.output, "The sound to write")->type_name("WAV");
    }

    void add_verify() {
        CLI::App& command = add("verify", "Play a run's commands again, and check all that it claims",
                                [this] { return run_verify({choice_, run_, script_}); });
        add_run(command);
        command.add_option("--script", script_, "Write its commands as an input script; - is standard output")
            ->type_name("FILE");
    }

    void add_solve() {
        CLI::App& command = add("solve", "Search for a way through a level, and write it as a run", [this] {
            solve_.choice = choice_;
            return run_solve(solve_);
        });
        const auto bannable = [](const std::string& name) {
            return std::ranges::count(MoveBans::names(), name) > 0
                       ? ""
                       : unknown_name("move", name, MoveBans::names()) + ". A grenade or a spell is 'ability'";
        };
        add_level(command);
        command.add_option("--without", solve_.without, "Buttons and moves that it may not use")
            ->type_name("MOVE,...")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->check(bannable);
        CLI::Option* seconds = command.add_option("--seconds", solve_.seconds, "How long it may search; else 60")
                                   ->check(CLI::PositiveNumber.description(""));
        command.add_option("--ticks", solve_.ticks, "How many ticks it may play instead, which is repeatable")
            ->check(CLI::PositiveNumber.description(""))
            ->excludes(seconds);
        command.add_option("--threads", solve_.threads, "Else one for each core")->check(CLI::Range(1, 256));
        command.add_option("-o,--output", solve_.output, "The run to write")->type_name("RUN")->required();
    }

    void add_trial() {
        CLI::App& command = add("trial", "Have a tester with human limits play a level's routes", [this] {
            trial_.choice = choice_;
            return run_trial(trial_);
        });
        add_level(command);
        CLI::Option* route =
            command.add_option("--route", trial_.route, "Play this one alone, and print each step")->type_name("NAME");
        command.add_option("--tries", trial_.tries, "For each row")->check(CLI::Range(1, 100))->capture_default_str();
        command.add_option("-o,--output", trial_.output, "Write that route's median run")
            ->type_name("RUN")
            ->needs(route);
    }

    void add_author() {
        CLI::App& command = add("author", "Remake the stale author runs of the game, or of the last --mod", [this] {
            author_.mods = mods_;
            return run_author(author_);
        });
        command.add_option("--ticks", author_.ticks, "The search's budget for each level")
            ->check(CLI::PositiveNumber.description(""))
            ->capture_default_str();
    }

    void add_balance() {
        CLI::App& command =
            add("balance", "Print how bots fare in a level of waves or, with no level, in every fight", [this] {
                balance_.choice = choice_;
                return run_balance(balance_);
            });
        add_level(command);
        command.get_option("LEVEL")->required(false);
        command.add_option("--table", balance_.tables, "Print only this table of the report on fights")
            ->check(CLI::IsMember(enum_strings<FightTable>()))
            ->allow_extra_args(false);
        command.add_option("--seeds", balance_.seeds, "How many runs for each row")
            ->check(CLI::Range(1, 1000))
            ->capture_default_str();
        command
            .add_option("-o,--output", balance_.output,
                        "Write a run by the ordinary bot: the first of a fight, or else the longest")
            ->type_name("RUN");
    }

    void add_list() {
        CLI::App& command = add("list", "List the levels or the bodies", [this] {
            list_.mods = mods_;
            return run_list(list_);
        });
        command.add_option("WHAT", list_.what)->required()->check(CLI::IsMember({"levels", "bodies"}));
        command.add_flag("--json", list_.json, "Print JSON");
    }

    void add_check() {
        CLI::App& command = add("check", "Validate maps and mod folders, or with no PATH the game's own data", [this] {
            check_.mods = mods_;
            return run_check(check_);
        });
        command.add_option("PATH", check_.paths, "A .map, or a mod's folder or name")->type_name("");
        command.add_flag("--json", check_.json, "Print JSON");
    }

    void add_sim() {
        CLI::App& command = add("sim", "Play with no window, and print a summary", [this] {
            sim_.choice = choice_;
            return run_sim(sim_);
        });
        add_level(command);
        command.add_option("--inputs", sim_.inputs, "An input script; once for each player")
            ->type_name("FILE")
            ->allow_extra_args(false)
            ->expected(1, most_heroes);
        command.add_option("--ticks", sim_.ticks, "Play at least this many ticks")->check(CLI::Range(0, longest_run));
        command.add_option("--record", sim_.record, "Write it as a run")->type_name("RUN");
        add_trace(command);
    }

    void add_shot() {
        CLI::App& command = add("shot", "Draw the player's screen to a PNG, with no display", [this] {
            shot_.choice = choice_;
            shot_.ghost = ghost_;
            return run_shot(shot_);
        });
        constexpr Range anywhere{-2 * farthest_coordinate, 2 * farthest_coordinate, ""};
        add_level(command);
        CLI::Option* inputs = command.add_option("--inputs", shot_.inputs, "An input script")->type_name("FILE");
        command.add_option("--run", shot_.run, "A run to play instead")->type_name("RUN")->excludes(inputs);
        command.add_option("--player", shot_.player, "Whose screen to draw, in a run of several players")
            ->check(CLI::Range(1, most_heroes));
        add_ghost(command);
        command.add_option("--tick", shot_.tick, "The moment to draw; else the script's end")
            ->check(CLI::Range(0, longest_run));
        add_picture(command, shot_.settings, shot_.size);
        command.add_flag("--no-hud", shot_.hides_hud, "Leave out the HUD");
        std::vector<std::string> gizmo_names{"all"};
        std::ranges::transform(gizmos(), std::back_inserter(gizmo_names),
                               [](const Gizmo& gizmo) { return std::string(gizmo.name); });
        command.add_flag("--gizmos{all}", shot_.gizmos, "Draw every gizmo; or with =NAME,... only those")
            ->delimiter(',')
            ->check(CLI::IsMember(gizmo_names));
        command.add_option("--sheet", shot_.sheet, "Tile this many moments, up to that one")->check(CLI::Range(1, 100));
        command.add_option("--since", shot_.sheet_start, "The first tick of a sheet")
            ->check(CLI::Range(0, longest_run));
        add_numbers<3, double>(command, "--from", "X,Y,Z", anywhere, "Put the camera here",
                               [this](const Vec3& place) { shot_.from = place; });
        add_numbers<3, double>(command, "--look", "X,Y,Z", anywhere, "Point it here; else at the player",
                               [this](const Vec3& place) { shot_.look = place; });
        command.add_option("-o,--output", shot_.output, "The picture to write")->type_name("PNG")->required();
    }

    void add_show() {
        CLI::App& command = add("show", "Look at a model and its clips, in a window or as a PNG", [this] {
            show_.mods = mods_;
            return run_show(show_);
        });
        command.add_option("MODEL", show_.models, "A model's name, or a .glb or .gltf; several make a sheet")
            ->type_name("")
            ->required();
        command.add_option("--clip", show_.clip, "The clip to play, or all")->type_name("NAME");
        command.add_option("--at", show_.at, "How far through the clip, from 0 to 1")->check(CLI::Range(0.0, 1.0));
        command.add_option("--sheet", show_.sheet, "Tile this many moments of the clip, or else sides")
            ->check(CLI::Range(1, 100));
        command.add_option("--turn", show_.turn, "Degrees round from its front")->check(CLI::Range(-360.0, 360.0));
        command.add_option("--tilt", show_.tilt, "Degrees above the level")->check(CLI::Range(-89.0, 89.0));
        command.add_option("--zoom", show_.zoom, "Above 1, it closes on the head")->check(CLI::Range(0.02, 8.0));
        command.add_option("--sky", show_.sky, "The sky that lights it")->type_name("NAME")->capture_default_str();
        command.add_flag("--silhouette", show_.is_silhouette, "Draw it black on white");
        command.add_flag("--boxes", show_.shows_boxes, "Draw its body's box and hit volumes");
        add_picture(command, show_.settings, show_.size);
        command.add_option("-o,--output", show_.output, "The picture to write, with no display")->type_name("PNG");
    }

    static void add_picture(CLI::App& command, std::vector<std::string>& settings, glm::ivec2& size) {
        command.add_option("--set", settings, "A setting, as in quality=low; may be repeated")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
        add_numbers<2, int>(command, "--size", "WxH", {16, 8192, ""}, "In pixels; else 1280x720",
                            [&size](glm::ivec2 given) { size = given; });
    }

    CLI::App app_{"Kheper: a movement shooter in which every enemy is a body you can take.", "kheper"};
    std::function<int()> chosen_ = [this] { return play(); };
    std::vector<Path> mods_;
    LevelChoice choice_;
    ListArguments list_;
    CheckArguments check_;
    SimArguments sim_;
    ShotArguments shot_;
    ShowArguments show_;
    ListenArguments listen_;
    SolveArguments solve_;
    TrialArguments trial_;
    AuthorArguments author_;
    BalanceArguments balance_;
    Path run_;
    Path ghost_;
    Path script_;
    Path wav_;
    Path folder_;
    bool prefers_own_ = false;
};

} // namespace

int run_command_line(const std::vector<std::string>& words) {
    return telling_faults([&] { return CommandLine().run(words); });
}

} // namespace kheper
