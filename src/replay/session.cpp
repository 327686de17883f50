#include "replay/session.hpp"

namespace kheper {

Session::Session(std::shared_ptr<const Level> level, std::shared_ptr<const Defs> defs, const StartOptions& options)
    : level_(std::move(level)), defs_(std::move(defs)), options_(options) {
    restart();
}

void Session::advance(const Command& command) {
    kheper::advance(attempt_, command, *level_, *defs_, scratch_, events_);
}

void Session::restart() {
    attempt_ = start_attempt(*level_, *defs_, options_);
    events_.clear();
}

} // namespace kheper
