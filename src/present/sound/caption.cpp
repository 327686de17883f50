#include "present/sound/caption.hpp"

#include "present/sound/reading.hpp"

#include <string_view>

namespace kheper {
namespace {

/// In a sound's reaches. It is 18 dB down by then.
constexpr double caption_earshot = 8;

std::string with_maker(std::string words, std::string_view title) {
    constexpr std::string_view placeholder = "{body}";
    if (const std::size_t at = words.find(placeholder); at != std::string::npos) {
        words.replace(at, placeholder.size(), title);
    }
    return words;
}

} // namespace

std::optional<Caption> caption_of(const Event& event, const Viewer& viewer) {
    const std::optional<Vec3> place = place_of_sound(event, viewer);
    if (!place || is_personal(event.type)) {
        return std::nullopt;
    }
    const Defs& defs = viewer.defs();
    const SoundscapeDef& soundscape = soundscape_of(viewer);
    const Body* maker = viewer.world().find(event.body);
    for (const DefId<SoundDef> id : {defined_sound_of(event, viewer), soundscape.sound_of(name_of(event.type))}) {
        if (!id) {
            continue;
        }
        const SoundDef& sound = defs[id];
        const bool is_unnamed_tell = sound.caption.empty() && event.type == Event::Type::wind_up;
        const std::string& words = is_unnamed_tell ? soundscape.tell_caption : sound.caption;
        if (!words.empty() && distance(*place, viewer.body().motion.position) <= caption_earshot * sound.reach) {
            return Caption{with_maker(words, maker != nullptr ? defs[maker->def].title : ""),
                           subject_of(event.type) == Event::Subject::place ? BodyId::none : event.body, *place,
                           sound.importance};
        }
    }
    return std::nullopt;
}

} // namespace kheper
