#include "app/key_prompts.hpp"

namespace kheper {

void KeyPrompts::note_device(const Input& input, const ModeDef& mode) {
    const bool is_pushed = input.type == Input::Type::look_stick && length(input.motion) > 0.5;
    if (input.type == Input::Type::press || is_pushed) {
        const InputDevice device = is_pushed || input.is_from_pad() ? InputDevice::pad : InputDevice::keyboard;
        // It may be another maker's pad than the last.
        if (std::exchange(device_, device) != device || input.is_from_pad()) {
            refresh(mode);
        }
    }
}

void KeyPrompts::refresh(const ModeDef& mode) {
    labels_ = key_labels(settings_, device_, mode);
}

} // namespace kheper
