#include "app/cli/commands.hpp"
#include "app/cli/given_settings.hpp"
#include "app/model_viewer.hpp"
#include "core/terminal.hpp"
#include "platform/host.hpp"
#include "platform/window.hpp"
#include "workbench/documents/file_watch.hpp"

#include <chrono>
#include <cmath>
#include <deque>

namespace kheper {
namespace {

/// A file in a mod's models/ brings that mod with it.
DataFolders folders_for(const ShowArguments& arguments) {
    std::vector<Path> mods = arguments.mods;
    for (const Path file : arguments.models) {
        if (const Path folder = followed(file).parent_path();
            file.has_extension() && folder.filename() == ModelDef::folder) {
            mods.push_back(folder.parent_path());
        }
    }
    return data_folders(mods);
}

Showroom::Sitting sitting_for(const ShowArguments& arguments, int clip) {
    return {.clip = clip,
            .share = arguments.at.value_or(arguments.clip.empty() ? 0 : 0.6),
            .view = {arguments.turn.value_or(30), arguments.tilt},
            .zoom = arguments.zoom,
            .is_silhouette = arguments.is_silhouette};
}

struct Tile {
    ModelViewer* viewer;
    Showroom::Sitting sitting;
    std::string caption;
};

/// A sheet goes through a clip, or with none it goes round the model.
void add_tiles(std::vector<Tile>& tiles, ModelViewer& viewer, int clip, const ShowArguments& arguments) {
    std::string caption = arguments.models.size() > 1 ? viewer.name() + " " : "";
    caption += arguments.clip.empty() ? "" : viewer.model().clips[clip].name;
    for (int tile = 0; tile < arguments.sheet; ++tile) {
        Showroom::Sitting sitting = sitting_for(arguments, clip);
        if (arguments.sheet > 1 && arguments.clip.empty()) {
            sitting.view.yaw = arguments.turn.value_or(0) + 360.0 * tile / arguments.sheet;
        } else if (arguments.sheet > 1) {
            sitting.share = static_cast<double>(tile) / (arguments.sheet - 1);
        }
        tiles.push_back({&viewer, sitting, tile == 0 ? caption : ""});
    }
}

int draw_sheet(const ShowArguments& arguments) {
    const Settings settings = settings_with(arguments.settings);
    const Defs defs = or_throw(load_defs(folders_for(arguments)));
    const Window window = or_throw(Window::open_offscreen());
    RenderContext context(picture_options_of(settings, Quality::high));
    std::deque<ModelViewer> viewers;
    std::vector<Tile> tiles;
    for (const std::string& given : arguments.models) {
        ModelViewer& viewer = viewers.emplace_back(given, defs, arguments.sky, context);
        print_line("{}", viewer.summary());
        if (arguments.clip != "all" || viewer.model().clips.empty()) {
            add_tiles(tiles, viewer, viewer.clip_named(arguments.clip), arguments);
        }
        for (int clip = 0; arguments.clip == "all" && clip < std::ssize(viewer.model().clips); ++clip) {
            add_tiles(tiles, viewer, clip, arguments);
        }
    }
    // Tiles are a little taller than they are wide, as bodies are.
    const auto count = static_cast<int>(tiles.size());
    const int rows = std::clamp(
        static_cast<int>(std::lround(std::sqrt(0.75 * count * arguments.size.y / arguments.size.x))), 1, count);
    const int columns = (count + rows - 1) / rows;
    const glm::ivec2 size = glm::max(arguments.size / glm::ivec2{columns, rows}, 1);
    Image sheet(glm::max(arguments.size, size * glm::ivec2{columns, rows}), Pixel{0, 0, 0, 255});
    for (int index = 0; const Tile& tile : tiles) {
        sheet.paste(tile.viewer->draw(tile.sitting, size, tile.caption, arguments.shows_boxes).read(),
                    size * glm::ivec2{index % columns, index / columns});
        ++index;
    }
    or_throw(write_png(arguments.output, sheet));
    return 0;
}

/// Plays the first model's clips in a window, and follows its files as they are saved.
class ShowWindow {
public:
    explicit ShowWindow(const ShowArguments& arguments)
        : arguments_(arguments), defs_(std::make_unique<Defs>(or_throw(load_defs(folders_for(arguments))))),
          window_(or_throw(Window::open({1280, 720}, Window::Mode::windowed))),
          context_(picture_options_of(settings_with(arguments.settings), Quality::high)),
          viewer_(std::make_unique<ModelViewer>(arguments.models.front(), *defs_, arguments.sky, context_)),
          watch_(watched()),
          sitting_(sitting_for(arguments, viewer_->clip_named(arguments.clip == "all" ? "" : arguments.clip))) {
        window_.set_title("Kheper: " + viewer_->name());
        window_.set_vsync(true);
        print_line("{}", viewer_->summary());
    }

    /// False once it is closed.
    bool frame() {
        for (const Input& input : window_.poll()) {
            if (input.type == Input::Type::quit || (input.type == Input::Type::press && input.key == "Escape")) {
                return false;
            }
            handle(input);
        }
        if (!watch_.take_changes().empty()) {
            reload();
        }
        const auto now = std::chrono::steady_clock::now();
        const std::chrono::duration<double> waited = now - std::exchange(last_frame_, now);
        const ModelClip* clip = sitting_.clip >= 0 ? &viewer_->model().clips[sitting_.clip] : nullptr;
        if (clip != nullptr && clip->seconds > 0 && !is_paused_) {
            sitting_.share = glm::fract(sitting_.share + waited.count() / clip->seconds);
        }
        const std::string help = "Drag: turn     Wheel: zoom     Left, Right: clip     Space: pause     B: boxes";
        const std::string caption = (clip != nullptr ? clip->name : "at rest") + "        " + help;
        viewer_->draw(sitting_, window_.pixels(), fault_.empty() ? caption : fault_, arguments_.shows_boxes)
            .copy_to(nullptr);
        window_.show_frame();
        return true;
    }

private:
    [[nodiscard]] std::vector<Path> watched() const {
        std::vector<Path> paths = viewer_->model().files;
        for (const Path& folder : folders_for(arguments_)) {
            paths.push_back(folder / ModelDef::folder);
        }
        return paths;
    }

    void handle(const Input& input) {
        const bool is_press = input.type == Input::Type::press;
        if (input.key == "Mouse Left") {
            is_dragging_ = is_press;
        } else if (input.type == Input::Type::motion && is_dragging_) {
            sitting_.view = {sitting_.view.yaw - input.motion.x * 0.4,
                             std::clamp(sitting_.view.pitch + input.motion.y * 0.3, -85.0, 85.0)};
        } else if (is_press && input.key.starts_with("Wheel")) {
            sitting_.zoom = std::clamp(sitting_.zoom * (input.key == "Wheel Up" ? 1.2 : 1 / 1.2), 0.02, 8.0);
        } else if (is_press && (input.key == "Left" || input.key == "Right")) {
            const int choices = static_cast<int>(viewer_->model().clips.size()) + 1;
            sitting_.clip = (sitting_.clip + 1 + (input.key == "Right" ? 1 : choices - 1)) % choices - 1;
            sitting_.share = 0;
        }
        is_paused_ = is_paused_ != (is_press && input.key == "Space");
        arguments_.shows_boxes = arguments_.shows_boxes != (is_press && input.shortcut() == "B");
    }

    /// If the files are now faulty, it keeps what it has.
    void reload() {
        const Result<void> read = catching([&] {
            auto defs = std::make_unique<Defs>(or_throw(load_defs(folders_for(arguments_))));
            viewer_ = std::make_unique<ModelViewer>(arguments_.models.front(), *defs, arguments_.sky, context_);
            defs_ = std::move(defs);
        });
        fault_ = read ? "" : read.error().brief();
        print_line("{}", read ? viewer_->summary() : read.error().text());
        sitting_.clip = std::min(sitting_.clip, static_cast<int>(viewer_->model().clips.size()) - 1);
    }

    ShowArguments arguments_;
    std::unique_ptr<const Defs> defs_;
    Window window_;
    RenderContext context_;
    std::unique_ptr<ModelViewer> viewer_;
    FileWatch watch_;
    Showroom::Sitting sitting_;
    std::chrono::steady_clock::time_point last_frame_ = std::chrono::steady_clock::now();
    std::string fault_;
    bool is_dragging_ = false;
    bool is_paused_ = false;
};

} // namespace

int run_show(const ShowArguments& arguments) {
    if (!arguments.output.empty()) {
        return draw_sheet(arguments);
    }
    return run_frames([window = std::make_shared<ShowWindow>(arguments)] {
        return window->frame() ? std::nullopt : std::optional(0);
    });
}

} // namespace kheper
