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

std::string yard() {
    return map_of(block({-300, -300, -16}, {300, 300, 0}),
                  standing("prop_jar", {100, 40, 0}) + dummy("mason", {200, 0, 0}));
}

const Venue& yard_venue() {
    static const Venue venue(std::make_shared<const Level>(or_throw(level_from_text(yard(), "a.map", *shipped_defs()))),
                             shipped_defs());
    return venue;
}

/// In place of the shipped one of its name, with all else as it was. Reading every file again would be too slow.
template <class Def>
void lay_over(Shelf<Def>& shelf, const DefFiles& files, const std::string& name, const toml::table& table) {
    const DefId<Def> id = shelf.find(name);
    if (!id) {
        throw BadInput({name, 1, "is not shipped"});
    }
    Lineage lineage = files.lineage(Def::folder, name);
    lineage.insert(lineage.begin(), &table);
    Def& def = shelf.defs[id.index] = {};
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
            assert(std::isfinite(length(run->recording.track.runner_at(clock).feet)));
        }
        if (run->ticks < 300) {
            run_from_text(run_text(*run), "again.krun");
            run->fingerprint = yard_venue().fingerprint;
            Session session(yard_venue());
            verify(*run, session);
        }
    }
    return run.has_value();
}

bool read_as_definition(std::string_view bytes) {
    static const DefFiles files = [] {
        DefFiles shipped;
        const std::array folders{source_folder() / "data"};
        std::apply([&](const auto&... shelves) { (shipped.add(folders, shelves.folder, {}), ...); },
                   shipped_defs()->shelves);
        return shipped;
    }();
    const std::vector<std::string_view> words = split(bytes.substr(0, bytes.find('\n')), "# /\r");
    return words.size() == 2 && catching([&] {
               const toml::table table = parse_toml(bytes, "a.toml");
               Defs defs = *shipped_defs();
               const auto lay = [&](auto& shelf) {
                   if (shelf.folder == words[0]) {
                       lay_over(shelf, files, std::string(words[1]), table);
                   }
               };
               std::apply([&](auto&... shelves) { (lay(shelves), ...); }, defs.shelves);
               defs.rules = defs.shelf<RulesDef>().defs.front();
               play_busily(*yard_venue().level, defs, 40);
           });
}

} // namespace kheper
