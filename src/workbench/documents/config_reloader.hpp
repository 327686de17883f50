// Keeps a config in step with its files and the workbench's changes to them. While a file is broken, the last sound
// version stays.
#pragma once

#include "replay/session.hpp"
#include "workbench/documents/draft_book.hpp"
#include "workbench/documents/file_watch.hpp"

namespace kheper {

/// A mod is known by the name of its folder. One that nothing has been saved in yet is left out.
std::vector<std::string> mod_names(const DataFolders& folders);

/// The same choices by name, or the usual one for any that is gone.
StartOptions restated(const StartOptions& options, const Defs& from, const Defs& to);

struct Revision {
    SessionConfig config;
    bool has_new_look = false; ///< Its meshes, textures or sounds must be made again.
};

class ConfigReloader {
public:
    /// `config` was loaded from `folders`. Navigation meshes are kept in `cache`.
    ConfigReloader(const SessionConfig& config, const DataFolders& folders, Cache cache);

    /// Turns to another map or other folders. Unsaved changes come along.
    void follow(const SessionConfig& config, const DataFolders& folders);

    /// To be called every frame. While `is_dragging`, only what is quick is done, and the rest follows later.
    std::optional<Revision> revise(const SessionConfig& now, bool is_dragging);

    /// From 0 to 1, while a revision waits for its navigation to be baked. Play goes on in the old level meanwhile.
    [[nodiscard]] std::optional<double> progress() const;

    [[nodiscard]] DraftBook& book() { return book_; }
    [[nodiscard]] const DraftBook& book() const { return book_; }
    /// Until the file is mended.
    [[nodiscard]] const std::optional<Error>& fault() const { return defs_fault_ ? defs_fault_ : map_fault_; }

private:
    struct Coming {
        std::shared_ptr<const Level> level;
        std::shared_ptr<const Defs> defs;
        bool has_new_look = false;
        std::unique_ptr<Task> baking; ///< Last, so that it is stopped first.
    };

    std::optional<Coming> next_revision(const SessionConfig& now, bool is_dragging);
    void watch(const Path& map);
    void reread(const DataFolders& folders);
    void notice_files(const Path& map);

    Cache cache_;
    DraftBook book_;
    std::unique_ptr<FileWatch> watch_;
    std::set<std::string> changed_folders_; ///< Since the level was last loaded.
    std::optional<Coming> coming_;
    bool is_level_due_ = false;
    std::optional<Error> defs_fault_;
    std::optional<Error> map_fault_;
};

} // namespace kheper
