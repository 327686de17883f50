#include "app/trace_file.hpp"

#include "replay/trace.hpp"

#include <cerrno>
#include <iostream>

namespace kheper {

void TraceFile::open(std::string path) {
    path_ = std::move(path);
    if (!path_.empty() && path_ != "-") {
        // A new file takes the old one's place, so that another name for the old one keeps what it had.
        or_throw(is_stream(path_) ? Result<void>() : write_file(path_, ""));
        file_.open(Path(path_), std::ios::app | std::ios::binary);
        flush();
    }
}

std::ostream& TraceFile::stream() {
    return path_ == "-" ? std::cout : file_;
}

void TraceFile::add_tick(const Session& session) {
    if (!path_.empty()) {
        stream() << trace_line(session) << '\n';
    }
}

void TraceFile::flush() {
    if (!path_.empty() && !stream().flush()) {
        throw BadInput({path_, 0, "cannot write: " + std::generic_category().message(errno)});
    }
}

} // namespace kheper
