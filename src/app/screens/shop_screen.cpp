#include "app/screens/shop_screen.hpp"

#include "app/screens/menu_items.hpp"
#include "app/screens/navigation.hpp"
#include "sim/modes/survival/shop.hpp"
#include "sim/modes/survival/survival.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

const Player& shopper_in(const Session& session) {
    return session.world().players.front();
}

int last_wave_cleared(const Session& session) {
    return session.world().rooms[arena_room].waves_cleared;
}

std::string price_tag(const Offer& offer) {
    constexpr std::array<std::string_view, 4> tags{"{} scrap", "Sold out", "Not needed", "needs {}"};
    return fmt::format(fmt::runtime(tags[static_cast<std::size_t>(offer.standing)]), offer.price);
}

MenuItem offer_item(const Offer& offer, PlayController& play) {
    const UpgradeDef& upgrade = *offer.upgrade;
    const bool is_for_sale = offer.standing == Offer::Standing::for_sale;
    const auto buy = [&play, &upgrade, is_for_sale] {
        if (is_for_sale) {
            play.buy(ShortName::of(upgrade.name));
        }
    };
    const std::string owned = upgrade.modifiers.empty() ? "" : fmt::format("  {}/{}", offer.owned, upgrade.most);
    return {.label = upgrade.title + owned,
            .value = price_tag(offer),
            .help = effect_of(upgrade),
            .is_dim = !is_for_sale,
            .choose = buy};
}

/// What the player has to spend, and what it could mend.
std::string shopper_status(const Session& session) {
    const Player& shopper = shopper_in(session);
    const Body* home = session.world().find(shopper.home);
    std::string status = fmt::format("{} scrap   ·   health {:.0f}", shopper.upgrades.scrap,
                                     std::ceil((home != nullptr ? *home : session.player_body()).health));
    const Survival* survival = survival_in(session.world());
    if (const double whole_board = session.mode().glitches.board; survival != nullptr && whole_board > 0) {
        status += fmt::format("   ·   board {:.0f}%", std::ceil(100 * survival->board / whole_board));
    }
    return status;
}

} // namespace

void ShopScreen::handle(const Input& input) {
    if (!guard_.blocks(input, context_.level.loaded())) {
        MenuScreen::handle(input);
    }
}

MenuPage ShopScreen::page() {
    // Null if the level's mode has been edited and reloaded while the shop is open.
    const Survival* survival = survival_in(context_.level.session().world());
    return survival != nullptr && survival->is_won && !survival->plays_on ? won_page() : offers_page();
}

MenuPage ShopScreen::won_page() const {
    const Session& session = context_.level.session();
    PlayController& play = context_.level.loaded().play();
    const auto retire = [this, &play] {
        play.retire();
        show_outcome(context_);
    };
    return {.heading = "Won",
            .subheading = fmt::format("The board has held for {} waves", last_wave_cleared(session)),
            .figure = in_thousands(shopper_in(session).tally.score),
            .items = {{.label = "Play on",
                       .help = "The waves keep growing. The win stands.",
                       .choose = [&play] { play.buy(encore); }},
                      {.label = "End the run", .choose = retire}}};
}

MenuPage ShopScreen::offers_page() const {
    const Session& session = context_.level.session();
    MenuPage page{.heading = "Shop",
                  .subheading = shopper_status(session),
                  .items = {close_item(context_, fmt::format("On to wave {}", last_wave_cleared(session) + 1))},
                  .back = [this] { context_.screens.pop(); }};
    for (const Offer& offer : offers_in(session.world(), shopper_in(session), session.level(), session.defs())) {
        page.items.push_back(offer_item(offer, context_.level.loaded().play()));
    }
    return page;
}

} // namespace kheper
