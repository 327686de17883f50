// The one rule for every file that a command line asks to be written: a slip of tab completion must not put a run or
// a picture in place of somebody's work. All of it goes by where links lead. Everything here throws BadInput.
#pragma once

#include "defs/defs.hpp"

namespace kheper {

struct OutputFile {
    Path path;                  ///< Empty if none is asked for, and `-` for standard output.
    std::string_view extension; ///< The usual one, if it is a run or a script.
};

/// Refuses a level, a definition of `folders` or of any of the player's mods, and the player's stored data.
void refuse_if_precious(const Path& path, const DataFolders& folders);

/// Refuses those too, and one of `inputs`, another output, and a run or a script where the output is not one.
void refuse_harmful(std::span<const OutputFile> outputs, std::span<const Path> inputs, const DataFolders& folders);

/// So that a missing folder is known before a minute's work, and not after it. Changes nothing.
void require_writable(std::span<const OutputFile> outputs);

} // namespace kheper
