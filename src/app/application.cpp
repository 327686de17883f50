#include "app/application.hpp"

#include "app/screens/shortcuts.hpp"
#include "platform/host.hpp"
#include "ui/loading_picture.hpp"

namespace kheper {
namespace {

std::unique_ptr<LevelLoad> first_load(const LaunchOptions& launch) {
    auto load = std::make_unique<LevelLoad>(launch, Profile::peek_settings());
    load->read_now();
    return load;
}

} // namespace

Application::Application(const LaunchOptions& launch) : Application(first_load(launch)) {}

bool Application::timed_frame() {
    using Seconds = std::chrono::duration<double>;
    constexpr double slowest_cap = 10;
    if (const double cap = devices_.profile.settings().frame_cap; cap > 0) {
        wait_between_frames(1 / std::max(cap, slowest_cap) -
                            Seconds(std::chrono::steady_clock::now() - frame_began_).count());
    }
    const auto now = std::chrono::steady_clock::now();
    return frame(Seconds(now - std::exchange(frame_began_, now)).count());
}

bool Application::frame(double seconds) {
    std::ranges::move(devices_.window.poll(), std::back_inserter(inputs_));
    if (load_) {
        if (!wait_for_level(seconds) || load_) {
            return load_ != nullptr;
        }
        // The level begins now, however long it took to set up.
        seconds = 0;
        frame_began_ = std::chrono::steady_clock::now();
    }
    if (!game_->frame(inputs_, seconds)) {
        game_->close();
        return false;
    }
    if (const std::optional<LaunchOptions> request = game_->take_request()) {
        begin_load(*request);
    }
    return true;
}

void Application::begin_load(const LaunchOptions& request) {
    loading_for_ = 0;
    dropped_ = request.dropped;
    const Result<void> begun = catching([&] {
        load_ = std::make_unique<LevelLoad>(
            dropped_.empty() ? request : options_for_drop(dropped_, request.choice.mods), devices_.profile.settings());
    });
    if (!begun) {
        fail_load(begun.error());
    }
}

bool Application::end_load(const std::optional<std::string>& problem) {
    load_.reset();
    return !std::exchange(dropped_, {}).empty() && answer_drop(problem);
}

void Application::fail_load(const Error& error) {
    if (!end_load(error.brief())) {
        devices_.toasts.report(error);
    }
}

bool Application::wait_for_level(double seconds) {
    constexpr std::chrono::milliseconds slice{30};
    constexpr double unnoticed = 0.25; // s. A shorter wait keeps the last picture, so that nothing flashes.
    const bool is_shown = !game_ || loading_for_ > unnoticed;
    loading_for_ += seconds;
    std::erase_if(inputs_, [](const Input& input) { return input.type == Input::Type::motion; });

    const bool quits = std::ranges::count(inputs_, Input::Type::quit, &Input::type) > 0;
    const bool goes_back = game_ && is_shown && std::erase_if(inputs_, [](const Input& input) {
                                                    return is_press_of(input, "Escape", "Pad B");
                                                }) > 0;
    if (quits || goes_back) {
        std::erase_if(inputs_, [](const Input& input) { return input.type == Input::Type::press; });
        end_load("");
        return game_ != nullptr;
    }
    const Result<void> went_on = catching([&] {
        if (const std::optional<LaunchFiles> files =
                load_->advance(slice, devices_.render.painter, devices_.render.models)) {
            arrive(*files);
        }
    });
    if (!went_on && !game_) {
        throw BadInput(went_on.error());
    }
    if (!went_on) {
        fail_load(went_on.error());
    } else if (load_ && is_shown) {
        draw_progress(*load_);
    }
    return true;
}

void Application::arrive(const LaunchFiles& files) {
    if (game_) {
        devices_.toasts.clear();
        game_->arrive(load_->options(), files);
    } else {
        game_ = std::make_unique<Game>(devices_, load_->options(), files);
    }
    end_load(std::nullopt);
}

void Application::draw_progress(const LevelLoad& load) {
    Canvas& canvas = devices_.render.canvas;
    const glm::ivec2 size = devices_.window.pixels();
    canvas.begin(size);
    draw_loading(canvas, load.progress(), load.heading(), game_ ? game_->back_hint() : "");
    devices_.window.set_title("Kheper: Loading");
    devices_.render.renderer.draw(canvas, size).copy_to(nullptr);
    devices_.window.show_frame();
}

} // namespace kheper
