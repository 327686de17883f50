#pragma once

#include "defs/defs.hpp"

#include <map>
#include <memory>

namespace kheper {

/// A folder of a test's own, removed afterwards.
class Sandbox {
public:
    struct Ran {
        int status = 0;
        std::string out;
        std::string err;
    };

    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    [[nodiscard]] const Path& path() const { return path_; }
    void write(const Path& relative, std::string_view text) const;
    [[nodiscard]] std::string read(const Path& relative) const;

    /// Every file under `relative` with what it holds, to see that nothing has changed.
    [[nodiscard]] std::map<Path, std::string> read_all(const Path& relative) const;

    /// The definitions in that folder of the source, with this folder laid over them as a mod.
    [[nodiscard]] Result<Defs> load_over(const Path& base) const;
    /// Over the frozen ones.
    [[nodiscard]] std::shared_ptr<const Defs> defs() const;
    [[nodiscard]] std::shared_ptr<const Defs> defs_over_shipped() const;

    /// Runs a shell command here, with the built `kheper` on the path, no display, and settings kept here.
    [[nodiscard]] Ran shell(std::string_view command) const;

private:
    Path path_;
};

} // namespace kheper
