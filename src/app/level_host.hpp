#pragma once

#include "app/auto_splitter.hpp"
#include "app/level_list.hpp"
#include "app/level_load.hpp"
#include "app/workbench_host.hpp"

namespace kheper {

/// Holds the one level that is loaded, which is the backdrop of the title too, and changes it for another. It keeps
/// the campaign, LiveSplit and the workbench in step with that level.
class LevelHost {
public:
    /// All but `launch` and `files` must outlive it. Throws BadInput.
    LevelHost(LaunchOptions launch, const LaunchFiles& files, const RenderContext& context, Profile& profile,
              WorkbenchHost& workbench, ErrorToasts& toasts);

    [[nodiscard]] LoadedLevel& loaded() { return *loaded_; }
    [[nodiscard]] const Session& session() const { return loaded_->session(); }
    [[nodiscard]] const MapOrigin& origin() const { return origin_; }
    /// The loaded level, with the mods and the difficulty that a new start would have.
    [[nodiscard]] LevelChoice choice() const { return choice_of(session().level().path); }
    [[nodiscard]] std::vector<LevelEntry> list() const;

    /// These two only ask for another level, which comes to `arrive` once it is loaded.
    void ask_for(const Path& level);
    void ask_for_dropped(const Path& file);
    [[nodiscard]] bool has_request() const { return request_.has_value(); }
    std::optional<LaunchOptions> take_request() { return std::exchange(request_, std::nullopt); }
    /// Throws BadInput, and then the level is as it was.
    void arrive(const LaunchOptions& request, const LaunchFiles& files);
    /// Stores the attempt under way. Nothing else may be called afterwards.
    void unload() { loaded_.reset(); }

    void restart();
    void watch(std::shared_ptr<const Run> run);
    /// Adds the time just played to the campaign's clock.
    void count_play();
    /// For when play stops: lets go of the keys, and saves the campaign.
    void suspend();
    /// Records the ended attempt. Returns whether that has opened something besides the next level.
    bool finish();
    /// Leaves the attempt and any playthrough. The command line's body and seed no longer hold.
    void abandon();

    /// From the next restart.
    void draw_seed();
    /// The command line's difficulty holds until this is called, or until the settings' changes.
    void forget_given_difficulty() { launch_.choice.difficulty.clear(); }
    void apply_settings();
    void update(double seconds) { splitter_.follow(*loaded_, seconds); }

private:
    [[nodiscard]] LevelChoice choice_of(const Path& level) const;
    void enter(const LaunchFiles& files, const LaunchOptions& launch);
    void add_given_rival(const LaunchFiles& files);

    const RenderContext& context_;
    Profile& profile_;
    WorkbenchHost& workbench_;
    ErrorToasts& toasts_;
    LaunchOptions launch_;
    std::optional<LaunchOptions> request_;
    std::string difficulty_; ///< As the settings last had it.
    AutoSplitter splitter_;
    TraceFile trace_;
    std::unique_ptr<LoadedLevel> loaded_;
    MapOrigin origin_;
};

} // namespace kheper
