#include "defs/audio_file.hpp"

#include "core/files.hpp"

namespace kheper {

AudioFile AudioFile::at(const Path& file) {
    return file.empty() ? AudioFile{} : AudioFile{file.string(), stamp_of(file)};
}

} // namespace kheper
