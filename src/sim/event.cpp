#include "sim/event.hpp"

#include <array>
#include <cassert>

namespace kheper {
namespace {

struct EventRow {
    std::string_view name;
    std::size_t payload = 0; ///< Its place in payload::Any.
    Event::Subject subject = Event::Subject::body;
};

#define KHEPER_EVENT_ROW(name, Payload, subject)                                                                       \
    EventRow{#name, payload::Any(payload::Payload()).index(), Event::Subject::subject},
constexpr std::array event_rows{KHEPER_EVENTS(KHEPER_EVENT_ROW)};
#undef KHEPER_EVENT_ROW

const EventRow& row_of(Event::Type type) {
    return event_rows[static_cast<std::size_t>(type)];
}

} // namespace

void add_event(Events& events, const Event& event) {
    assert(event.payload.index() == row_of(event.type).payload);
    events.push_back(event);
}

std::string_view name_of(Event::Type type) {
    return row_of(type).name;
}

Event::Subject subject_of(Event::Type type) {
    return row_of(type).subject;
}

} // namespace kheper
