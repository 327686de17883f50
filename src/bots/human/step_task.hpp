#pragma once

#include "bots/human/reflexes.hpp"

namespace kheper {

/// Carries out one step of a route.
class StepTask {
public:
    virtual ~StepTask() = default;

    virtual BotIntent intent() = 0;
    /// To be called after each tick. True once the step is done.
    virtual bool review() = 0;
};

} // namespace kheper
