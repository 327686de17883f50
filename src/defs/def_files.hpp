// The TOML files behind the definitions, and who extends whom. Throws BadInput.
#pragma once

#include "defs/audio_file.hpp"
#include "defs/toml_syntax.hpp"

#include <map>
#include <span>

namespace kheper {

/// One table as several files give it, the one that has the last word first.
using Lineage = std::vector<const toml::table*>;

[[noreturn]] void refuse(const toml::source_region& where, std::string cause);

class DefFiles {
public:
    /// Of those that `add` could not parse. They are left out.
    [[nodiscard]] const std::vector<Error>& faults() const { return faults_; }
    /// Reads every `kind/*.toml` in each of `folders`, or the text that `drafts` has for it.
    void add(std::span<const Path> folders, std::string_view kind, const std::map<Path, std::string>& drafts);

    /// Gives an empty definition to each `kind/NAME.png` that has none. Returns the last such picture for each name.
    /// Case does not count, as it does not in a map's textures.
    std::map<std::string, Path> add_pictures(std::span<const Path> folders, std::string_view kind);

    /// The recording that a definition plays: that of the newest of its files to have one beside it, unless a newer
    /// file gives `recipe_key`.
    [[nodiscard]] AudioFile audio_file_of(const Lineage& lineage, std::string_view recipe_key) const;

    [[nodiscard]] std::vector<std::string> names(std::string_view kind) const;

    /// The definition and all that it extends. One that extends its own name extends the file that it replaces.
    [[nodiscard]] Lineage lineage(std::string_view kind, const std::string& name) const;

private:
    /// For each name, its file in every folder that has one, in the folders' order.
    using Versions = std::map<std::string, std::vector<toml::table>>;

    /// To follow the reading of that folder's TOML. A recording with none beside it extends the file that it replaces.
    void add_audio_files(const Path& folder, std::string_view kind);

    std::map<std::string_view, Versions> kinds_;
    std::map<std::string, Path> audio_files_; ///< By the path of the table that each belongs to.
    std::vector<Error> faults_;
};

} // namespace kheper
