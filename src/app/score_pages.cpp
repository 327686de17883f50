// The menus of Endless and Circuit.
#include "app/game.hpp"
#include "sim/modes/survival/shop.hpp"
#include "sim/modes/survival/survival.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

std::string price_tag(const Offer& offer) {
    constexpr std::array<std::string_view, 4> tags{"{} scrap", "Sold out", "Not needed", "needs {}"};
    return fmt::format(fmt::runtime(tags[static_cast<std::size_t>(offer.standing)]), offer.price);
}

} // namespace

MenuItem Game::seed_item() {
    return {.label = "Seed",
            .value = std::to_string(loaded_->next_seed()),
            .help = "One seed always gives the same waves. Type a friend's. It counts from the next start.",
            .adjust = [this](int by) { loaded_->set_seed(loaded_->next_seed() + (loaded_->next_seed() > 0 ? by : 1)); },
            .type = [this](double seed) { loaded_->set_seed(static_cast<std::uint64_t>(seed)); }};
}

MenuPage Game::shop_page() {
    const World& world = session().world();
    const Survival& survival = *survival_in(world);
    const Player& hero = world.players.front();
    const int wave = world.rooms[arena_room].waves_cleared;
    if (survival.is_won && !survival.plays_on) {
        const auto retire = [this] {
            loaded_->play().retire();
            finish();
        };
        return {.heading = "Won",
                .subheading = fmt::format("The board has held for {} waves", wave),
                .figure = in_thousands(hero.tally.score),
                .items = {{.label = "Play on",
                           .help = "The waves keep growing. The win stands.",
                           .choose = [this] { loaded_->play().buy(encore); }},
                          {.label = "End the run", .choose = retire}}};
    }
    const double whole_board = session().mode().glitches.board;
    const Body* home = world.find(hero.home);
    MenuPage page{.heading = "Shop",
                  .subheading = fmt::format("{} scrap   ·   health {:.0f}", hero.upgrades.scrap,
                                            std::ceil((home != nullptr ? *home : session().player_body()).health)),
                  .items = {link_to(fmt::format("On to wave {}", wave + 1), Screen::playing)},
                  .back = [this] { show(Screen::playing); }};
    page.subheading +=
        whole_board > 0 ? fmt::format("   ·   board {:.0f}%", std::ceil(100 * survival.board / whole_board)) : "";
    for (const Offer& offer : offers_in(world, hero, session().level(), session().defs())) {
        const UpgradeDef& upgrade = *offer.upgrade;
        const std::string owned = upgrade.modifiers.empty() ? "" : fmt::format("  {}/{}", offer.owned, upgrade.most);
        page.items.push_back({.label = upgrade.title + owned,
                              .value = price_tag(offer),
                              .help = effect_of(upgrade),
                              .is_dim = offer.standing != Offer::Standing::for_sale,
                              .choose = [this, &upgrade, standing = offer.standing] {
                                  if (standing == Offer::Standing::for_sale) {
                                      loaded_->play().buy(ShortName::of(upgrade.name));
                                  }
                              }});
    }
    return page;
}

MenuPage Game::score_page(const WaveScore& wave_score) {
    const std::shared_ptr<const Run> run = loaded_->last_run();
    const HighScore latest = run->marks.empty() ? HighScore{wave_score, run->seed} : HighScore{};
    const bool is_board_lost = session().player_body().alive() && !survival_in(session().world())->glitches.empty() &&
                               survival_in(session().world())->board == 0;
    const std::string ending = is_board_lost ? "Board lost" : "Fallen";
    std::string subheading = fmt::format("Wave {} in {}, seed {}", wave_score.wave, clock_text(run->ticks), run->seed);
    subheading += latest.wave_score.score > score_to_beat_ ? ": a new best" : "";
    subheading += run->marks.empty() && store_.has_unsaved() ? ", not yet saved" : "";
    subheading += run->marks.empty() ? "" : fmt::format(": {}, so not ranked", fmt::join(run->marks, ", "));
    const auto start_anew = [this] {
        draw_seed();
        restart();
    };
    return {.heading = run->outcome == Outcome::finished ? "Victory" : ending,
            .subheading = subheading,
            .figure = in_thousands(wave_score.score),
            .items = {{.label = "New waves", .choose = start_anew},
                      {.label = "Play this seed", .value = keys_["restart"], .choose = [this] { restart(); }},
                      seed_item(),
                      {.label = "Watch it", .choose = [this, run] { watch(run); }},
                      link_to("Levels", Screen::levels),
                      link_to("Quit", Screen::closed)},
            .back = [this] { show(Screen::levels); },
            .aside = [this, latest](Canvas& canvas) { draw_scores_card(canvas, "Best scores", scores_, latest); }};
}

} // namespace kheper
