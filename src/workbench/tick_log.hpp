#pragma once

#include "replay/session.hpp"

#include <chrono>
#include <deque>

namespace kheper {

/// The last few seconds of a session, for the panels and gizmos to show.
class TickLog final : public Stopwatch {
public:
    static constexpr Ticks memory = 8 * ticks_per_second;

    struct Sample {
        Ticks clock = 0;
        Vec3 feet{};
        Vec3 velocity{};
        bool is_grounded = false;
    };
    struct Blast {
        Ticks clock = 0;
        Vec3 centre{};
        double radius = 0;
    };
    struct Change {
        Ticks clock = 0;
        std::string from;
        std::string to;
        std::string why;
    };
    struct Cost {
        std::string_view part;
        double microseconds = 0; ///< Smoothed.
    };

    /// To be called after every tick.
    void follow(const Session& session);
    /// Forgets what has been rewound.
    void cut_after(Ticks clock);

    void start() override { lap_began_ = Clock::now(); }
    void lap(std::string_view part) override;

    [[nodiscard]] const std::deque<Sample>& samples() const { return samples_; }
    [[nodiscard]] const std::deque<Blast>& blasts() const { return blasts_; }
    /// The latest is last.
    [[nodiscard]] std::span<const Change> changes_of(BodyId id) const;
    [[nodiscard]] std::span<const Cost> costs() const { return costs_; }

private:
    using Clock = std::chrono::steady_clock;

    std::deque<Sample> samples_;
    std::deque<Blast> blasts_;
    std::map<BodyId, std::vector<Change>> changes_;
    std::vector<Cost> costs_;
    Clock::time_point lap_began_;
};

/// As in "foe_within 500 and gun_ready, after 0.4 s".
std::string reason_for(const Transition& transition);

} // namespace kheper
