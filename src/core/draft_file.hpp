#pragma once

#include "core/files.hpp"

namespace kheper {

/// A file's next contents, which take its place whole or not at all. A link stays, and what it leads to is replaced.
/// Throws BadInput.
class DraftFile {
public:
    explicit DraftFile(Path path);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    /// Without a `commit`, the file is as it was.
    ~DraftFile();

    void append(std::string_view bytes);
    /// Returns once the file and its name are on the disk.
    void commit();

private:
    void require(bool succeeded) const;

    Path path_;
    Path target_; ///< Empty for a stream, which is written as it goes.
    Path draft_;  ///< Empty while the draft has no name.
    int descriptor_ = -1;
};

} // namespace kheper
