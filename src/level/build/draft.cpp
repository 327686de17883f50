#include "level/build/draft.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

/// Quake writes a line break as a backslash and an n.
std::string with_line_breaks(std::string_view written) {
    std::string text(written);
    for (std::size_t at = text.find("\\n"); at != std::string::npos; at = text.find("\\n", at)) {
        text.erase(at, 1)[at] = '\n';
    }
    return text;
}

} // namespace

LevelDraft::LevelDraft(const MapFile& source, const Defs& definitions, Level heading)
    : map(source), defs(definitions), level(std::move(heading)) {
    for (const std::string& name : map.textures) {
        textures.push_back(classify_texture(name, defs));
        if (textures.back().foreign && (textures.back().contents & contents::liquid) == 0) {
            foreign_textures.insert(name);
        }
    }
    for (const MapEntity& entity : map.entities) {
        const EntityKeys keys(entity, map.path);
        locks_.insert(keys.text("lock"));
        targets_.insert(keys.text("target"));
        if (keys.has("targetname")) {
            bearers_.try_emplace(keys.text("targetname"), &entity);
        }
    }
}

Name LevelDraft::name_of(std::string_view text) {
    if (text.empty()) {
        return 0;
    }
    const auto [entry, is_new] = names_.try_emplace(text, static_cast<Name>(level.names.size()));
    if (is_new) {
        level.names.emplace_back(text);
    }
    return entry->second;
}

Wiring LevelDraft::wiring_of(const EntityKeys& keys) {
    const auto awaits_target = [&](const BrainDef& brain) {
        return static_cast<bool>(key_among(brain.signals, keys.text("target")));
    };
    for (const std::string_view key : {"target", "killtarget"}) {
        if (keys.has(key) && !target_of(keys, key) &&
            (key != "target" || std::ranges::none_of(defs.table<BrainDef>().defs, awaits_target))) {
            warn(keys, key, fmt::format("no entity has the targetname {}", in_quotes(keys.text(key))));
        }
    }
    Wiring wiring{.name = name_of(keys.text("targetname")),
                  .target = name_of(keys.text("target")),
                  .kills = name_of(keys.text("killtarget")),
                  .delay = std::max(wait_ticks(keys.number("delay")), 0)};
    if (keys.has("message")) {
        wiring.message = static_cast<int>(level.messages.size());
        level.messages.push_back(with_line_breaks(keys.text("message")));
    }
    return wiring;
}

std::optional<EntityKeys> LevelDraft::target_of(const EntityKeys& keys, std::string_view key) const {
    const auto bearer = bearers_.find(keys.text(key));
    if (bearer == bearers_.end()) {
        return std::nullopt;
    }
    return EntityKeys(*bearer->second, map.path);
}

void LevelDraft::warn(const EntityKeys& keys, std::string_view key, std::string cause) {
    level.warnings.push_back(keys.fault(key, std::move(cause)));
}

void LevelDraft::warn_once(int line, const std::string& cause) {
    if (warned_of_.insert(cause).second) {
        level.warnings.push_back({map.path, line, cause});
    }
}

Place place_of(const EntityKeys& keys) {
    return {keys.origin() - up * origin_height, keys.yaw()};
}

} // namespace kheper
