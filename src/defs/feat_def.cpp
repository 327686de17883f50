#include "defs/feat_def.hpp"

namespace kheper {

void declare(Fields& fields, FeatDef& feat) {
    fields.title(feat.title);
    fields.choice("on", feat.on,
                  "The occasion of the feat. A `detonation` is a shot that sets off an explosive in flight.",
                  Need::required);
    fields.number("points", feat.points, {0, 100000, ""}, "How much the feat adds to the style meter.");
    fields.number("repeat", feat.repeat, ranges::share,
                  "The multiplier on `points` for each time that the feat is among the player's last eight feats.");
    fields.choice("by", feat.by,
                  "Who must do it: the player, an ally of the player, or an enemy. The nearest player gets the points "
                  "for what an ally or an enemy does.");
    fields.list("means", feat.means, "The causes that count for a kill. With none listed, every cause counts.",
                [&](FeatDef::Means& means) {
                    fields.choice("cause", means.cause, "One way in which the victim may be killed.", Need::required);
                });
    fields.number("least_speed", feat.least_speed, ranges::speed, "The least speed that the player must have.");
    fields.count("least_chain", feat.least_chain, {0, 1000, ""},
                 "The least number of new bodies that the player must have taken in a row, each during a surge.");
    fields.flag("in_air", feat.in_air, "Whether the player must be off the ground.");
    fields.flag("victim_in_air", feat.victim_in_air, "Whether the victim of a kill must be a walker in mid-air.");
    fields.flag("weak_point", feat.weak_point, "Whether a kill must be by a hit on a weak point.");
    fields.flag("surging", feat.surging, "Whether the player's body must be in a surge.");

    const bool asks_of_victim = !feat.means.empty() || feat.victim_in_air || feat.weak_point;
    fields.require(feat.on == FeatDef::Occasion::kill || !asks_of_victim, "on",
                   "must be \"kill\" for a feat with 'means', 'victim_in_air' or 'weak_point'");
}

} // namespace kheper
