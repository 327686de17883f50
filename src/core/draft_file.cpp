#include "core/draft_file.hpp"

namespace kheper {

DraftFile::DraftFile(Path path) : path_(std::move(path)) {
    if (is_stream(path_)) {
        require(output_.open_stream(path_));
        return;
    }
    target_ = followed(path_);
    if (std::error_code absent; std::filesystem::is_directory(target_, absent)) {
        throw BadInput({path_.string(), 0, "cannot write: it is a folder"});
    }
    if (std::error_code unreachable; !std::filesystem::exists(target_.parent_path(), unreachable) && !unreachable) {
        throw BadInput({path_.string(), 0, "cannot write: no such folder"});
    }
    require(output_.open_draft(target_));
}

void DraftFile::require(std::error_code fault) const {
    if (fault) {
        throw BadInput({path_.string(), 0, "cannot write: " + fault.message()});
    }
}

void DraftFile::commit() {
    if (!target_.empty()) {
        require(output_.replace(target_));
    }
}

} // namespace kheper
