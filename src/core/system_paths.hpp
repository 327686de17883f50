// What the standard library cannot tell of a path on every system. platform/*/system/ has each system's answers.
#pragma once

#include "core/system.hpp"

namespace kheper {

/// Absolute, with every link followed and each name spelt as on the disk, even to where there is nothing yet.
Path true_path(const Path& path);
/// Whether it names a device or a pipe.
bool is_device(const Path& path);
/// For comparing with other such times, to well within a second. The least there is if the file is gone.
std::filesystem::file_time_type written_at(const Path& file);

} // namespace kheper
