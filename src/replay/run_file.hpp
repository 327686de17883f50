// Runs as JSON, in `.krun` files. docs/runs.md gives the format.
#pragma once

#include "replay/run.hpp"

namespace kheper {

/// The newest. A run of one hero with its poses needs nothing that format 1 lacks, and is written in that.
inline constexpr int run_format_version = 2;

/// Thrown in place of BadInput for a run in a later format, which is sound and must be left alone.
class NewerFormat : public BadInput {
public:
    using BadInput::BadInput;
};

std::string run_text(const Run& run);

/// Checks the form alone: whether the run is true is for `verify` to say. These two throw BadInput.
Run run_from_text(std::string_view text, const std::string& path);
Run read_run(const Path& path);

} // namespace kheper
