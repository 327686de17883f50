#include "app/level_host.hpp"

#include "core/terminal.hpp"

#include <random>

namespace kheper {
namespace {

/// Whether a restart of `loaded` would play as `wanted` does. A level for a score keeps the seed that it has drawn.
bool can_stand_for(const SessionConfig& loaded, const SessionConfig& wanted) {
    return wanted.level->identity == loaded.level->identity &&
           followed(wanted.level->path) == followed(loaded.level->path) && wanted.fingerprint == loaded.fingerprint &&
           wanted.mods == loaded.mods && wanted.options.body == loaded.options.body &&
           (loaded.mode().is_for_score() || wanted.options.seed == loaded.options.seed);
}

} // namespace

LevelHost::LevelHost(LaunchOptions launch, const LaunchFiles& files, const RenderContext& context, Profile& profile,
                     WorkbenchHost& workbench, ErrorToasts& toasts)
    : context_(context), profile_(profile), workbench_(workbench), toasts_(toasts), launch_(std::move(launch)),
      difficulty_(profile.settings().difficulty), splitter_(profile, toasts) {
    enter(files, launch_);
    trace_.open(launch_.trace);
    add_given_rival(files);
}

void LevelHost::add_given_rival(const LaunchFiles& files) {
    if (files.ghost) {
        loaded_->add_rival({launch_.ghost.stem().string(), files.ghost});
    } else if (files.run) {
        loaded_->add_rival({launch_.run.stem().string(), files.run});
    }
}

LevelChoice LevelHost::choice_of(const Path& level) const {
    return choice_for(level, launch_.choice, profile_.settings());
}

std::vector<LevelEntry> LevelHost::list() const {
    return list_levels(choice_of(launch_.choice.level), session().config());
}

void LevelHost::ask_for(const Path& level) {
    if (request_) {
        return; // A drop must have its answer.
    }
    request_ = LaunchOptions{.choice = launch_.choice};
    request_->choice.level = level.string();
}

void LevelHost::ask_for_dropped(const Path& file) {
    request_ = LaunchOptions{.choice = {.mods = launch_.choice.mods}, .dropped = file};
}

void LevelHost::arrive(const LaunchOptions& request, const LaunchFiles& files) {
    // The first level chosen is often the title's backdrop.
    if (!request.dropped.empty() || !can_stand_for(session().config(), files.config)) {
        enter(files, request);
    }
    if (!request.dropped.empty()) {
        profile_.campaigns().leave_playthrough();
        launch_.choice = request.choice;
        launch_.run = request.run;
        add_given_rival(files);
    }
}

void LevelHost::enter(const LaunchFiles& files, const LaunchOptions& launch) {
    const std::vector<Path>& mods = launch.choice.mods;
    toasts_.report_all(files.problems);
    const bool is_first = loaded_ == nullptr;
    loaded_ = std::make_unique<LoadedLevel>(files.config, files.shipped, context_, profile_.settings(), profile_.runs(),
                                            trace_);
    loaded_->play().drive_with(launch_.source);
    origin_ = origin_of(session().level().path, mods);
    if (!is_first) {
        workbench_.follow(session().config(), data_folders(mods, session().level().path));
    }
    if (session().mode().is_for_score() && !launch.choice.seed) {
        draw_seed();
        loaded_->restart();
    }
}

void LevelHost::restart() {
    loaded_->restart();
    splitter_.follow(*loaded_);
}

void LevelHost::watch(std::shared_ptr<const Run> run) {
    loaded_->watch(std::move(run));
    if (const std::string& doubt = loaded_->replay()->doubt(); !doubt.empty()) {
        print_note("{}: {}", launch_.run.string(), doubt);
    }
}

void LevelHost::count_play() {
    profile_.campaigns().count(loaded_->play().take_played(), session());
}

void LevelHost::suspend() {
    count_play();
    profile_.campaigns().save();
    loaded_->play().release_keys();
    if (loaded_->replay() != nullptr) {
        loaded_->replay()->release_keys();
    }
}

bool LevelHost::finish() {
    loaded_->finish();
    return session().attempt().outcome == Outcome::finished && profile_.campaigns().note_finish(session(), origin_) &&
           !profile_.settings().unlock_all;
}

void LevelHost::abandon() {
    launch_.choice.body.clear();
    launch_.choice.seed.reset();
    profile_.campaigns().leave_playthrough();
    restart();
}

void LevelHost::draw_seed() {
    std::random_device entropy;
    loaded_->set_seed(std::uniform_int_distribution<std::uint64_t>(1, 999'999)(entropy));
}

void LevelHost::apply_settings() {
    if (const std::string& chosen = profile_.settings().difficulty; std::exchange(difficulty_, chosen) != chosen) {
        forget_given_difficulty();
        loaded_->set_difficulty(chosen);
    }
}

} // namespace kheper
