// The definitions' files as the workbench has changed them. Every change is made to a file's text and read back by
// the ordinary loader, so what is played is exactly what would be saved, and a change that it refuses is not made.
#pragma once

#include "workbench/documents/outline.hpp"
#include "workbench/documents/toml_splice.hpp"

#include <set>

namespace kheper {

/// To tell the designer of the files that `DraftBook::save` has kept.
std::string notice_of_kept(std::span<const Path> kept);

class DraftBook {
public:
    /// `defs` are those of `folders`. A change to a shipped definition goes into the last folder.
    DraftBook(DataFolders folders, std::shared_ptr<const Defs> defs)
        : folders_(std::move(folders)), defs_(std::move(defs)) {}

    /// The last that were sound.
    [[nodiscard]] const std::shared_ptr<const Defs>& defs() const { return defs_; }
    [[nodiscard]] const DataFolders& folders() const { return folders_; }
    /// Where a change to it is saved.
    [[nodiscard]] Path file_of(const DefName& def) const;
    /// That file as it stands now.
    [[nodiscard]] toml::table table_of(const DefName& def) const;

    Result<void> set(const DefName& def, const KeyPath& path, const std::string& toml);
    /// An item of a list; or a key, which is then inherited.
    Result<void> remove(const DefName& def, const KeyPath& path);
    Result<void> create(const DefName& def, const std::string& base);
    /// The changes since the last call are undone as one.
    void end_step() { is_in_step_ = false; }

    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }
    Result<void> undo() { return travel(past_, future_); }
    Result<void> redo() { return travel(future_, past_); }

    [[nodiscard]] std::vector<Path> unsaved() const;
    /// A file that something else has changed meanwhile is first kept beside it, as NAME.toml.replaced or, if that is
    /// taken, NAME.toml.replaced-2 and so on. Returns those.
    Result<std::vector<Path>> save();
    /// Whether that file is just as this last saved it.
    [[nodiscard]] bool has_written(const Path& file) const;
    /// Reads the folders again. Unsaved changes stand.
    Result<void> reread(DataFolders folders);

    /// The folders of the definitions that have changed since the last call.
    std::set<std::string> take_changes() { return std::exchange(changes_, {}); }

private:
    [[nodiscard]] std::optional<Path> newest_file(const DefName& def) const;
    [[nodiscard]] std::string text_of(const DefName& def) const;
    [[nodiscard]] std::string with_own_list(const DefName& def, const KeyPath& path) const;
    Result<void> write(const DefName& def, const std::function<std::string()>& new_text);
    Result<void> adopt(Drafts drafts);
    Result<void> travel(std::vector<Drafts>& from, std::vector<Drafts>& to);

    DataFolders folders_;
    std::shared_ptr<const Defs> defs_;
    Drafts drafts_;
    Drafts on_disk_;    ///< Of each file that has had a draft, as last read or saved. Empty if there was none.
    Drafts beginnings_; ///< What each first draft was made from.
    std::vector<Drafts> past_;
    std::vector<Drafts> future_;
    bool is_in_step_ = false;
    std::set<std::string> changes_;
};

} // namespace kheper
