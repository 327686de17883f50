#pragma once

#include "bots/solver/solve.hpp"

#include <chrono>

namespace kheper {

/// Keeps a search to its budget, and shows its progress on standard error if that is a terminal.
class SearchMeter {
public:
    SearchMeter(std::string level, double most_seconds, std::int64_t most_ticks)
        : level_(std::move(level)), most_seconds_(most_seconds), most_ticks_(most_ticks) {}
    SearchMeter(const SearchMeter&) = delete;
    SearchMeter& operator=(const SearchMeter&) = delete;
    ~SearchMeter();

    bool operator()(const SearchProgress& progress);

private:
    std::string level_;
    double most_seconds_;
    std::int64_t most_ticks_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    double shown_at_ = 0;
};

} // namespace kheper
