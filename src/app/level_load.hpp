#pragma once

#include "app/launch.hpp"
#include "app/loaded_level.hpp"
#include "core/task.hpp"

#include <atomic>

namespace kheper {

/// All that some launch options name.
struct LaunchFiles {
    SessionConfig config;
    std::shared_ptr<const Run> run;
    std::shared_ptr<const Run> ghost;
    ShippedRuns shipped;
    std::vector<Error> problems; ///< Of shipped runs that are left out.
};

/// A level on its way: downloaded if need be, read, and baked, a little at a time. All methods throw BadInput.
class LevelLoad {
public:
    LevelLoad(LaunchOptions options, const Settings& settings);

    /// If the files are at hand, so that a bad one is known before anything slow is begun.
    void read_now();
    /// Returns after about that long, or sooner with the files. The other two are the same each time, and outlive it.
    std::optional<LaunchFiles> advance(std::chrono::duration<double> time, const MaterialPainter& painter,
                                       const ModelLibrary& models);

    [[nodiscard]] const LaunchOptions& options() const { return options_; }
    /// The level's title, once that is known.
    [[nodiscard]] std::string heading() const;
    /// From 0 to 1.
    [[nodiscard]] double progress() const;

private:
    [[nodiscard]] Result<double> fetch() const;
    [[nodiscard]] Stages stages_after_reading(const ConfigParts& parts, const MaterialPainter& painter,
                                              const ModelLibrary& models);
    const ConfigParts& read();

    LaunchOptions options_;
    std::optional<Run> run_;
    LevelChoice choice_;
    std::optional<std::string> shipped_name_;
    double fetched_ = 0;
    double download_share_ = 0; ///< Of the progress.
    std::optional<ConfigParts> parts_;
    std::atomic<const Level*> level_ = nullptr; ///< In `parts_`, which another thread may read.
    std::optional<Run> ghost_;
    std::optional<LaunchFiles> files_;
    std::optional<Task> task_; ///< Last, so that it is stopped first.
};

} // namespace kheper
