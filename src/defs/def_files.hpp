// The TOML files behind the definitions, and who extends whom. Throws BadInput.
#pragma once

#include "defs/companions.hpp"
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
    void add(std::span<const Path> folders, std::string_view kind, const std::map<Path, std::string>& drafts,
             const Companions& companions = {});

    /// Gives an empty material to each picture that has none, but for another's normal map. Returns the last picture of
    /// each name, in small letters: case does not count, as it does not in a map's textures.
    std::map<std::string, Path> add_pictures(std::span<const Path> folders);

    [[nodiscard]] std::vector<std::string> names(std::string_view kind) const;

    /// The definition and all that it extends. One that extends its own name extends the file that it replaces.
    [[nodiscard]] Lineage lineage(std::string_view kind, const std::string& name) const;

    /// The first companion along that lineage, or an empty path.
    [[nodiscard]] Path file_of(const Lineage& lineage, const Companions& companions) const;

private:
    /// For each name, its file in every folder that has one, in the folders' order.
    using Versions = std::map<std::string, std::vector<toml::table>>;

    /// To follow the reading of that folder's TOML.
    void add_companion(const Path& file, Versions& versions, bool keeps_fields);

    std::map<std::string_view, Versions> kinds_;
    std::map<std::string, Path> files_; ///< By the path of the table that each belongs to.
    std::vector<Error> faults_;
};

} // namespace kheper
