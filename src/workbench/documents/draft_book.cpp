#include "workbench/documents/draft_book.hpp"

#include "core/text.hpp"
#include "sim/combat/effects/kinds.hpp"

#include <fmt/format.h>

#include <ranges>

namespace kheper {
namespace {

std::string disk_text(const Path& file) {
    return read_file(file, 1).value_or("");
}

std::span<const PathStep> up_to_list(const KeyPath& path) {
    const auto is_place = [](const PathStep& step) { return std::holds_alternative<std::size_t>(step); };
    return {path.begin(), std::ranges::find_if(path, is_place)};
}

} // namespace

std::optional<Path> DraftBook::newest_file(const DefName& def) const {
    for (const Path& folder : folders_ | std::views::reverse) {
        std::vector<Path> files = files_in(folder / def.folder, ".toml");
        std::ranges::copy(drafts_ | std::views::keys, std::back_inserter(files));
        for (const Path& file : files) {
            if (file.stem() == def.name && file.parent_path() == folder / def.folder) {
                return file;
            }
        }
    }
    return std::nullopt;
}

Path DraftBook::file_of(const DefName& def) const {
    const std::optional<Path> newest = newest_file(def);
    const bool is_under_a_mod = newest && folders_.size() > 1 && newest->parent_path() == folders_.front() / def.folder;
    return newest && !is_under_a_mod ? *newest : folders_.back() / def.folder / (def.name + ".toml");
}

std::string DraftBook::text_of(const DefName& def) const {
    const Path file = file_of(def);
    if (const auto draft = drafts_.find(file); draft != drafts_.end()) {
        return draft->second;
    }
    const std::optional<Path> newest = newest_file(def);
    if (!newest || newest == file) {
        return disk_text(file);
    }
    return fmt::format("extends = {}\n", quoted_text(def.name));
}

toml::table DraftBook::table_of(const DefName& def) const {
    return catching([&] { return parse_toml(text_of(def), file_of(def)); }).value_or(toml::table());
}

/// A list is inherited whole, so a change within one needs a copy of it first.
std::string DraftBook::with_own_list(const DefName& def, const KeyPath& path) const {
    const std::span<const PathStep> list = up_to_list(path);
    if (list.size() == path.size() || node_at(table_of(def), list) != nullptr) {
        return text_of(def);
    }
    DefFiles files;
    files.add(folders_, def.folder, drafts_);
    std::string inherited = "[]";
    for (const toml::table* table : files.lineage(def.folder, def.name) | std::views::reverse) {
        const toml::node* node = node_at(*table, list);
        inherited = node != nullptr ? inline_text(*node) : inherited;
    }
    return with_value(text_of(def), {list.begin(), list.end()}, inherited);
}

Result<void> DraftBook::set(const DefName& def, const KeyPath& path, const std::string& toml) {
    return write(def, [&] {
        const std::string text = with_own_list(def, path);
        // The first of a list within a list.
        const KeyPath parent(path.begin(), path.end() - 1);
        const bool starts_list =
            std::holds_alternative<std::size_t>(path.back()) && node_at(parse_toml(text, ""), parent) == nullptr;
        return starts_list ? with_value(text, parent, "[" + toml + "]") : with_value(text, path, toml);
    });
}

Result<void> DraftBook::remove(const DefName& def, const KeyPath& path) {
    return write(def, [&] {
        const std::string text = without_value(with_own_list(def, path), path);
        const KeyPath parent(path.begin(), path.end() - 1);
        const bool was_the_last =
            std::holds_alternative<std::size_t>(path.back()) && node_at(parse_toml(text, ""), parent) == nullptr;
        return was_the_last ? with_value(text, parent, "[]") : text;
    });
}

Result<void> DraftBook::create(const DefName& def, const std::string& base) {
    const auto is_plain = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    if (def.name.empty() || def.name == "none" || !std::ranges::all_of(def.name, is_plain)) {
        return std::unexpected(Error{def.folder, 0, "a name is made of letters, digits and _"});
    }
    // On Windows, `Vessel` would be saved over `vessel`.
    const auto is_its_name = [&](const std::string& name) { return lower_case(name) == lower_case(def.name); };
    if (std::ranges::any_of(names_in(*defs_).at(def.folder), is_its_name)) {
        return std::unexpected(Error{def.folder, 0, fmt::format("already has {}", in_quotes(def.name))});
    }
    return write(def, [&] { return fmt::format("extends = {}\n", quoted_text(base)); });
}

Result<void> DraftBook::write(const DefName& def, const std::function<std::string()>& new_text) {
    return catching([&] {
        const Path file = file_of(def);
        const std::string old_text = text_of(def);
        Drafts next = drafts_;
        const std::string text = next[file] = new_text();
        Drafts before = drafts_;
        or_throw(adopt(std::move(next)));
        on_disk_.try_emplace(file, disk_text(file));
        beginnings_.try_emplace(file, old_text.empty() ? text : old_text);
        if (!std::exchange(is_in_step_, true)) {
            past_.push_back(std::move(before));
        }
        future_.clear();
    });
}

Result<void> DraftBook::adopt(Drafts drafts) {
    return catching([&] {
        defs_ = std::make_shared<const Defs>(or_throw(load_defs(folders_, drafts)));
        Drafts changed;
        std::ranges::set_symmetric_difference(drafts, drafts_, std::inserter(changed, changed.end()));
        for (const Path& file : changed | std::views::keys) {
            changes_.insert(file.parent_path().filename().string());
        }
        drafts_ = std::move(drafts);
    });
}

Result<void> DraftBook::travel(std::vector<Drafts>& from, std::vector<Drafts>& to) {
    return catching([&] {
        end_step();
        if (!from.empty()) {
            Drafts before = drafts_;
            or_throw(adopt(from.back()));
            from.pop_back();
            to.push_back(std::move(before));
        }
    });
}

std::vector<Path> DraftBook::unsaved() const {
    std::vector<Path> files;
    for (const auto& [file, text] : drafts_) {
        if (text != on_disk_.at(file)) {
            files.push_back(file);
        }
    }
    return files;
}

std::string notice_of_kept(std::span<const Path> kept) {
    std::vector<std::string> names(kept.size());
    std::ranges::transform(kept, names.begin(), [](const Path& file) { return file.filename().string(); });
    return fmt::format("Another program's version is kept as {}", fmt::join(names, " and "));
}

Result<std::vector<Path>> DraftBook::save() {
    return catching([&] {
        std::vector<Path> kept;
        for (const Path& file : unsaved()) {
            const FolderLock others(file.parent_path());
            constexpr std::size_t most_megabytes = 256;
            if (const std::string theirs =
                    std::filesystem::exists(file) ? or_throw(read_file(file, most_megabytes)) : "";
                theirs != on_disk_[file] && !theirs.empty()) {
                or_throw(write_file(kept.emplace_back(free_name(file.string() + ".replaced", "")), theirs));
            }
            or_throw(write_file_and_folders(file, drafts_[file]));
            on_disk_[file] = drafts_[file];
            // The file can no longer stand for how things were before it had a draft.
            for (Drafts& earlier : past_) {
                earlier.try_emplace(file, beginnings_[file]);
            }
        }
        return kept;
    });
}

bool DraftBook::has_written(const Path& file) const {
    return drafts_.contains(file) && disk_text(file) == on_disk_.at(file);
}

Result<void> DraftBook::reread(DataFolders folders) {
    folders_ = std::move(folders);
    const std::vector<Path> kept = unsaved();
    const auto is_outdated = [&](const auto& known) {
        return disk_text(known.first) != known.second && std::ranges::count(kept, known.first) == 0;
    };
    if (std::erase_if(on_disk_, is_outdated) > 0) {
        const auto is_forgotten = [&](const auto& draft) { return !on_disk_.contains(draft.first); };
        std::erase_if(drafts_, is_forgotten);
        std::erase_if(beginnings_, is_forgotten);
        // An undo would bring back a text that is older than the file.
        past_.clear();
        future_.clear();
    }
    return adopt(drafts_);
}

} // namespace kheper
