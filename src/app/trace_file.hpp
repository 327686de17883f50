#pragma once

#include "replay/session.hpp"

#include <fstream>

namespace kheper {

/// Where `--trace` goes: a file, standard output for "-", or nowhere for "". Throws BadInput if it cannot be written.
class TraceFile {
public:
    /// Not before all inputs have loaded, since it empties the file.
    void open(std::string path);

    void add_tick(const Session& session);
    void flush();

private:
    std::ostream& stream();

    std::string path_;
    std::ofstream file_;
};

} // namespace kheper
