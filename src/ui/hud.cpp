#include "ui/hud.hpp"

#include "ui/fight_panels.hpp"
#include "ui/hud_panels.hpp"
#include "ui/style.hpp"

#include <algorithm>
#include <utility>

namespace kheper {
namespace {

constexpr Ticks flash_ticks = 30;

/// Full until the last `fade` ticks.
double opacity_of(Ticks left, Ticks fade = flash_ticks) {
    return share_of(left, fade);
}

} // namespace

void Hud::follow() {
    for (Ticks* timer :
         {&hit_, &weak_hit_, &kill_, &blocked_, &readied_, &winded_, &missed_, &wound_, &prompt_left_, &notice_left_}) {
        count_down(*timer);
    }
    has_fresh_prompt_ = false;
    style_.follow();
}

void Hud::show_prompt(std::string_view text) {
    if (text.empty()) {
        return;
    }
    // Two that come in one tick are both shown.
    if (!std::exchange(has_fresh_prompt_, true) || prompt_left_ == 0) {
        prompt_.assign(text);
    } else if (!prompt_.contains(text)) {
        prompt_.append("\n").append(text);
    }
    prompt_left_ = to_ticks(1.2 + static_cast<double>(prompt_.size()) / 40); // Time enough to read it.
}

void Hud::hear(const HudCue& cue) {
    switch (cue.kind) {
    case HudCue::Kind::hit:
        hit_ = flash_ticks;
        break;
    case HudCue::Kind::weak_hit:
        weak_hit_ = flash_ticks;
        break;
    case HudCue::Kind::blocked:
        blocked_ = 2 * flash_ticks;
        break;
    case HudCue::Kind::hack_ready:
        readied_ = 2 * flash_ticks;
        break;
    case HudCue::Kind::feat:
        style_.add_feat(cue.text, cue.points);
        break;
    case HudCue::Kind::rank:
        style_.rise();
        break;
    case HudCue::Kind::kill:
        kill_ = flash_ticks;
        break;
    case HudCue::Kind::wound:
        wound_ = 3 * flash_ticks;
        wound_yaw_ = cue.yaw;
        break;
    case HudCue::Kind::winded:
        winded_ = 2 * flash_ticks;
        break;
    case HudCue::Kind::missed:
        missed_ = flash_ticks;
        break;
    case HudCue::Kind::prompt:
        show_prompt(cue.text);
        break;
    case HudCue::Kind::fresh_start:
        wound_ = 0;
        prompt_left_ = 0;
        show_prompt(cue.hint);
        [[fallthrough]];
    case HudCue::Kind::notice:
        notice_ = cue;
        notice_left_ = to_ticks(2);
        break;
    }
}

void Hud::draw_hit_marks(Canvas& canvas) const {
    const Vec2 centre = canvas.size() / 2.0;
    const double thrown = 14 * std::pow(opacity_of(kill_), 2);
    for (const double angle : {45, 135, 225, 315}) {
        const Vec2 out = heading_of(angle);
        canvas.line(centre + out * 11.0, centre + out * 21.0, 3, ink_of(palette::linen, opacity_of(hit_)));
        canvas.line(centre + out * (22 + thrown), centre + out * (40 + 2 * thrown), 5 + thrown / 4,
                    ink_of(palette::harm, opacity_of(kill_, flash_ticks / 2)));
        // A weak point's mark is a wedge.
        const Vec2 side = Vec2{-out.y, out.x} * 7.0;
        for (const auto& [edge, colour] : {std::pair{3.0, palette::obsidian}, {0.0, palette::gold}}) {
            const Vec2 heel = centre + out * (36 + edge);
            const Vec2 flare = side * (1 + edge / 6);
            canvas.quad({centre + out * (15 - 2 * edge), heel + flare, heel - out * 4.0, heel - flare},
                        ink_of(colour, opacity_of(weak_hit_, flash_ticks / 2)));
        }
    }
}

void Hud::draw_hack_ring(Canvas& canvas, const HudView& view) const {
    const Vec2 centre = canvas.size() / 2.0;
    const double usual = std::min(view.hack_cooldown, 1 - view.hack_strain);
    canvas.arc(centre, 24, 0, 360, 2, ink_of(palette::linen, 0.5 * opacity_of(missed_)));
    canvas.arc(centre, 24, 0, 360 * usual, 3, ink_of(palette::linen, 0.8));
    // What strain has added is thicker, and runs out first.
    canvas.arc(centre, 25, 360 * usual, 360 * view.hack_cooldown, 7,
               ink_of(palette::harm, view.hack_cooldown > usual ? 1 : 0));
    const double spread = 1 - opacity_of(std::max(readied_ - flash_ticks, 0));
    canvas.arc(centre, 24 + 60 * std::sqrt(spread), 0, 360, 6 * (1 - spread), ink_of(palette::linen, 1 - spread));
    const auto say = [&](std::string_view words, const Ink& ink) {
        const TextStyle style{20, ink, Align::centre, 0.15};
        const double width = canvas.width_of(words, style) + 26;
        canvas.bar(centre + Vec2{-width / 2 - 4, 218}, {width, 28}, ink_of(palette::obsidian, 0.8 * ink.a), 8);
        canvas.text(centre + Vec2{0, 239}, words, style);
    };
    if (blocked_ > 0 && view.mark && view.mark->is_warded) {
        say("BREAK ITS WARD", ink_of(palette::linen, opacity_of(blocked_)));
    } else if (readied_ > 0) {
        say("HACK READY", ink_of(palette::linen, opacity_of(readied_)));
    } else if (view.hack_cooldown > usual) {
        say("STRAINED", ink_of(palette::linen));
    }
}

void Hud::draw_fight(Canvas& canvas, const HudView& view) const {
    for (const BodyTag& tag : view.fight.tags.all()) {
        draw_tag(canvas, tag);
    }
    draw_bosses(canvas, view.fight.bosses.all());
    style_.draw(canvas, view.fight.style, view.has_board ? 256 : 176);
    draw_surge(canvas, view.surge, view.surge_onset, view.chain);
    draw_hack_ring(canvas, view);
    draw_hit_marks(canvas);
    draw_threats(canvas, view.fight.threats.all());
}

void Hud::draw_crosshair(Canvas& canvas, const HudView& view) const {
    const Vec2 centre = canvas.size() / 2.0;
    canvas.arc(centre, 2.5, 0, 360, 5, ink_of(palette::obsidian, 0.8));
    canvas.arc(centre, 1.5, 0, 360, 3, ink_of(palette::linen));
    for (const double angle : {0, 90, 180}) {
        const Vec2 out = heading_of(angle);
        canvas.line(centre + out * 7.0, centre + out * 15.0, 5, ink_of(palette::obsidian, 0.6));
        canvas.line(centre + out * 8.0, centre + out * 14.0, 2.4, ink_of(palette::linen));
    }
    canvas.arc(centre, 16, 0, 360 * view.reloading, 3, ink_of(palette::linen, 0.85));
    canvas.arc(centre, 16, -180 * view.charge, 180 * view.charge, 4,
               ink_of(view.charge == 1 ? palette::gold : palette::linen));
    if (view.stepping_out > 0.15) {
        canvas.arc(centre, 36, 0, 360 * view.stepping_out, 6, ink_of(palette::spirit));
        canvas.text(centre - Vec2{0, 54}, "STEP OUT", {20, ink_of(palette::spirit), Align::centre, 0.15});
    }
    const double bearing = view.yaw - wound_yaw_;
    canvas.arc(centre, 170, bearing - 20, bearing + 20, 9, ink_of(palette::harm, opacity_of(wound_, 2 * flash_ticks)));
}

void Hud::draw_stamina(Canvas& canvas, const HudView& view) const {
    constexpr Vec2 pip{30, 7};
    constexpr double pitch = pip.x + 7;
    const double shake = winded_ > 0 ? std::sin(winded_ * 0.9) * 6 * opacity_of(winded_, 2 * flash_ticks) : 0;
    const double opacity = view.stamina >= view.stamina_charges ? 0.7 : 1;
    Vec2 at = canvas.size() / 2.0 + Vec2{shake - pitch * view.stamina_charges / 2 + 2, 150};
    canvas.bar(at - 6.0, {pitch * view.stamina_charges + 4, pip.y + 12},
               ink_of(palette::linen, view.is_dodging ? 1 : 0), 7);
    for (int charge = 0; charge < view.stamina_charges; ++charge, at.x += pitch) {
        const double filled = std::clamp(view.stamina - charge, 0.0, 1.0);
        canvas.bar(at - 1.5, pip + 3.0, ink_of(palette::obsidian, view.is_dodging ? 1 : 0.8 * opacity), 4);
        canvas.bar(at, {pip.x * filled, pip.y}, ink_of(palette::linen, filled == 1 ? opacity : 0.35), 3);
    }
}

/// Until there is one, the level's title stands in its place for a moment.
void Hud::draw_notice(Canvas& canvas, const HudView& view) const {
    constexpr Ticks title_ticks = 2 * ticks_per_second;
    const Words words = notice_left_ > 0 ? Words("{}{}", notice_.text, notice_.figures) : capitals(view.level);
    const Ticks title_left = view.level.empty() ? 0 : std::max(title_ticks - view.clock, 0);
    const double opacity = opacity_of(notice_left_ > 0 ? notice_left_ : title_left);
    const TextStyle style = fitted(canvas, words, {26, ink_of(palette::gold, opacity), Align::centre, 0.15}, 700);
    const double width = std::max(canvas.width_of(words, style) + 60, 410.0);
    canvas.bar({(canvas.size().x - width) / 2 - 5, 142}, {width, 40}, ink_of(palette::obsidian, 0.75 * opacity), 10);
    canvas.text({canvas.size().x / 2, 170}, words, style);
}

void Hud::draw(Canvas& canvas, const HudView& view, const KeyLabels& keys) const {
    if (view.shows_kit) {
        draw_health(canvas, view.kit);
        draw_ammunition(canvas, view.kit);
        draw_abilities(canvas, view.kit, keys);
        if (view.mark) {
            draw_mark(canvas, *view.mark, view.hack_cooldown == 0, keys);
        }
        draw_crosshair(canvas, view);
        draw_fight(canvas, view);
        draw_stamina(canvas, view);
    } else {
        // A painted wall is as pale as the letters.
        const double half = canvas.size().x / 2;
        canvas.bar({half - 125, 34}, {236, view.speed ? 90 : 62}, ink_of(palette::obsidian, 0.85), 14);
    }
    draw_clock(canvas, view.clock, view.speed);
    draw_notice(canvas, view);
    if (prompt_left_ > 0) {
        const double top = view.has_board || !view.fight.bosses.all().empty() ? 310 : 240;
        draw_prompt(canvas, view.shows_kit ? top : canvas.size().y - 110, prompt_, keys, opacity_of(prompt_left_));
    }
}

} // namespace kheper
