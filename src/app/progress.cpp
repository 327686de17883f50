#include "app/progress.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace kheper {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Journey, campaign, difficulty, splits, clock, deaths, is_fair, mods)

namespace {

constexpr int progress_format_version = 1;

Progress progress_in(const nlohmann::json& json) {
    const nlohmann::json& journey = json.at("journey");
    return {json.at("finished"), journey.is_null() ? std::nullopt : std::optional(journey.get<Journey>()),
            json.at("best_journeys")};
}

} // namespace

std::string Journey::category() const {
    return fmt::format("{}{}{}", campaign, mods.empty() ? "" : "+", fmt::join(mods, "+"));
}

std::optional<std::string> Progress::key_to(const std::string& level, const Defs& defs) const {
    for (const CampaignDef& campaign : defs.shelf<CampaignDef>().defs) {
        const DefKey reward = key_among(campaign.reward_names, level);
        const int price = reward ? campaign.reward_prices[reward.index] : key_among(campaign.levels, level).index;
        if (price > 0 && !finished.contains(level) && !finished.contains(campaign.levels[price - 1])) {
            return campaign.levels[price - 1];
        }
    }
    return std::nullopt;
}

Progress ProgressFile::load() {
    if (std::error_code unreachable; !std::filesystem::exists(path_, unreachable)) {
        return {};
    }
    std::string cause;
    try {
        const auto json = nlohmann::json::parse(or_throw(read_file(path_, 16)));
        may_write_ = json.at("version").get<int>() <= progress_format_version;
        if (may_write_) {
            return saved_ = progress_in(json);
        }
        problems_.push_back({path_.string(), 0, "is from a newer Kheper. It is left alone, and progress is not saved"});
        return {};
    } catch (const nlohmann::json::exception& error) {
        cause = error.what();
    } catch (const BadInput& bad) {
        cause = bad.error().cause;
    }
    const Result<Path> aside = set_aside(path_);
    may_write_ = aside.has_value();
    problems_.push_back({path_.string(), 0,
                         fmt::format("cannot be read, and is {}: {}",
                                     aside ? "kept as " + aside->filename().string() : "left alone", cause)});
    return {};
}

void ProgressFile::save(const Progress& progress) {
    if (!may_write_ || progress == saved_) {
        return;
    }
    const nlohmann::json json{{"version", progress_format_version},
                              {"finished", progress.finished},
                              {"journey", progress.journey ? nlohmann::json(*progress.journey) : nullptr},
                              {"best_journeys", progress.best_journeys}};
    const Result<void> written =
        write_file_and_folders(path_, json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
    if (written) {
        saved_ = progress;
    } else {
        problems_.push_back(written.error());
    }
}

} // namespace kheper
