#include "sim/rules/wave_draw.hpp"

#include "core/hash.hpp"
#include "core/random.hpp"

namespace kheper {
namespace {

using Recruit = WaveDef::Recruit;

/// Any newcomers are first.
std::vector<Recruit> kinds_in_wave(const WaveDef::Drawn& drawn, int number, Random& random) {
    std::vector<Recruit> kinds;
    std::vector<Recruit> veterans;
    for (const Recruit& recruit : drawn.roster) {
        if (recruit.from_wave <= number) {
            (recruit.from_wave == number ? kinds : veterans).push_back(recruit);
        }
    }
    while (std::ssize(kinds) < drawn.kinds && !veterans.empty()) {
        const auto chosen = veterans.begin() + random.below(static_cast<int>(veterans.size()));
        kinds.push_back(*chosen);
        veterans.erase(chosen);
    }
    return kinds;
}

std::vector<DefId<BodyDef>> drawn_wave(const WaveDef::Drawn& drawn, int number, double budget, Random random) {
    constexpr std::size_t largest_wave = 4096;
    std::vector<Recruit> kinds = kinds_in_wave(drawn, number, random);
    std::vector<DefId<BodyDef>> bodies;
    const auto enlist = [&](const Recruit& recruit) {
        bodies.push_back(recruit.body);
        budget -= recruit.cost;
    };
    for (const Recruit& recruit : kinds) {
        if (recruit.from_wave == number || bodies.empty()) {
            enlist(recruit);
        }
    }
    while (bodies.size() < largest_wave) {
        std::erase_if(kinds, [&](const Recruit& recruit) { return recruit.cost > budget; });
        if (kinds.empty()) {
            break;
        }
        // A cheap kind comes as often as a dear one spends as much.
        const Recruit& recruit = kinds[random.below(static_cast<int>(kinds.size()))];
        if (random.chance(std::ranges::min(kinds, {}, &Recruit::cost).cost / recruit.cost)) {
            enlist(recruit);
        }
    }
    return bodies;
}

} // namespace

std::vector<DefId<BodyDef>> bodies_of_wave(const WaveDef& def, int number, std::uint64_t seed) {
    const int listed = static_cast<int>(def.waves.size());
    if (number > listed) {
        return drawn_wave(def.drawn, number, def.drawn.budget + def.drawn.growth * (number - listed - 1),
                          {hash_of_all(seed, number)});
    }
    std::vector<DefId<BodyDef>> bodies;
    for (const WaveDef::Group& group : def.waves[number - 1].groups) {
        bodies.insert(bodies.end(), group.count, group.body);
    }
    return bodies;
}

} // namespace kheper
