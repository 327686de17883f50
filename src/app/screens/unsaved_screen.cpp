#include "app/screens/unsaved_screen.hpp"

#include "platform/folders.hpp"

#include <fmt/format.h>

namespace kheper {

MenuPage UnsavedScreen::page() {
    const std::vector<Path> files = context_.workbench.book().unsaved();
    return with_back_item(
        {.heading = "Not saved",
         .subheading = files.empty()
                           ? "A record or a setting could not be written"
                           : fmt::format("The workbench has changed {}{}", files.front().filename().string(),
                                         files.size() > 1 ? fmt::format(" and {} more", files.size() - 1) : ""),
         .items = {{.label = "Save and quit", .choose = [this] { save_and_quit(); }},
                   {.label = "Quit without saving", .choose = [this] { context_.screens.clear(); }}},
         .back = [this] { context_.screens.pop(); }});
}

void UnsavedScreen::save_and_quit() {
    const Result<std::vector<Path>> kept = context_.workbench.book().save();
    context_.profile.flush();
    if (!kept) {
        context_.toasts.report(kept.error());
    } else if (context_.profile.has_unsaved()) {
        context_.toasts.report({saves_folder().string(), 0, "still cannot be written. Is the disk full?"});
    } else if (!kept->empty()) {
        // The game stays open, so that the notice can be read.
        context_.toasts.report({"kheper", 0, "Saved. " + notice_of_kept(*kept)});
        context_.screens.pop();
    } else {
        context_.screens.clear();
    }
}

} // namespace kheper
