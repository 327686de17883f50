#pragma once

#include "core/files.hpp"

namespace kheper {

/// A file's next contents, which take its place whole or not at all. A link stays, and what it leads to is replaced.
/// Without a `commit`, the file is as it was. Throws BadInput.
class DraftFile {
public:
    explicit DraftFile(Path path);

    void append(std::string_view bytes) const { require(output_.write(bytes)); }
    /// Returns once the file and its name are on the disk.
    void commit();

private:
    void require(std::error_code fault) const;

    Path path_;
    Path target_; ///< Empty for a stream, which is written as it goes.
    OutputHandle output_;
};

} // namespace kheper
