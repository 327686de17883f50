#include "support/readers.hpp"

#include "core/text.hpp"
#include "defs/toml_fields.hpp"
#include "level/load.hpp"
#include "replay/run_file.hpp"
#include "replay/script.hpp"
#include "replay/verify.hpp"
#include "support/map_text.hpp"
#include "support/shipped.hpp"

#include <cassert>

namespace kheper {
namespace {

void play_busily(const Level& level, const Defs& defs, Ticks ticks) {
    Attempt attempt = start_attempt(level, defs);
    Scratch scratch;
    Events events;
    for (Ticks tick = 0; tick < ticks; ++tick) {
        const Buttons all_but_retry{static_cast<std::uint16_t>(tick % 8 < 4 ? Buttons::bit(Button::retry) - 1 : 0)};
        advance(attempt, {.buttons = all_but_retry, .ahead = 100}, level, defs, scratch, events);
        assert(std::isfinite(length(attempt.world.player_body().motion.position)));
    }
}

std::string yard_map() {
    return map_of(block({-300, -300, -16}, {300, 300, 0}),
                  standing("prop_jar", {100, 40, 0}) + dummy("mason", {200, 0, 0}));
}

const SessionConfig& yard_config() {
    static const SessionConfig config(
        std::make_shared<const Level>(or_throw(level_from_text(yard_map(), "a.map", *shipped_defs()))), shipped_defs());
    return config;
}

/// In place of the shipped one of its name, with all else as it was. Reading every file again would be too slow.
template <class Def>
void lay_over(DefTable<Def>& table, const DefFiles& files, const std::string& name, const toml::table& file) {
    const DefId<Def> id = table.find(name);
    if (!id) {
        throw BadInput({name, 1, "is not shipped"});
    }
    Lineage lineage = files.lineage(Def::folder, name);
    lineage.insert(lineage.begin(), &file);
    Def& def = table.defs[id.index] = {};
    def.name = name;
    TomlFields fields(files, name, effect_kinds());
    fields.read(lineage, [&] { declare(fields, def); });
}

} // namespace

bool read_as_map(std::string_view bytes) {
    Result<Level> level = level_from_text(bytes, "a.map", *shipped_defs());
    if (level) {
        // A mesh over a huge floor is slow to bake, and that is Recast's code and not a reader's.
        for (BodySpawn& spawn : level->spawns) {
            spawn.brain = {};
        }
        if (level->rooms.empty() && (*shipped_defs())[level->start_body].crumbles) {
            play_busily(*level, *shipped_defs(), 8);
        }
    }
    return level.has_value();
}

bool read_as_script(std::string_view bytes) {
    const Result<Script> script = parse_script(bytes, "a.txt");
    if (script) {
        std::vector<Command> commands;
        for (Ticks tick = 0; tick < std::min(script->length(), 200); ++tick) {
            commands.push_back(script->command_at(tick, {}));
        }
        std::string text;
        for (const std::string& line : script_lines(commands)) {
            text += line + "\n";
        }
        const Script again = or_throw(parse_script(text, "again.txt"));
        for (Ticks tick = 0; tick < std::ssize(commands); ++tick) {
            assert(again.command_at(tick, {}) == commands[tick]);
        }
    }
    return script.has_value();
}

bool read_as_run(std::string_view bytes) {
    Result<Run> run = catching([&] { return run_from_text(bytes, "a.krun"); });
    if (run) {
        for (const double clock : {-1.0, 0.5, run->ticks / 2.0, 1e7}) {
            assert(std::isfinite(length(run->recording.track.pose_at(clock).feet)));
        }
        if (run->ticks < 300) {
            run_from_text(run_text(*run), "again.krun");
            run->fingerprint = yard_config().fingerprint;
            Session session(yard_config());
            verify(*run, session);
        }
    }
    return run.has_value();
}

bool read_as_definition(std::string_view bytes) {
    static const DefFiles files = [] {
        DefFiles shipped;
        const std::array folders{source_folder() / "data"};
        std::apply([&](const auto&... tables) { (shipped.add(folders, tables.folder, {}), ...); },
                   shipped_defs()->tables);
        return shipped;
    }();
    const std::vector<std::string_view> words = split(bytes.substr(0, bytes.find('\n')), "# /\r");
    return words.size() == 2 && catching([&] {
               const toml::table file = parse_toml(bytes, "a.toml");
               Defs defs = *shipped_defs();
               const auto lay = [&](auto& table) {
                   if (table.folder == words[0]) {
                       lay_over(table, files, std::string(words[1]), file);
                   }
               };
               std::apply([&](auto&... tables) { (lay(tables), ...); }, defs.tables);
               defs.rules = defs.table<RulesDef>().defs.front();
               play_busily(*yard_config().level, defs, 40);
           });
}

} // namespace kheper
