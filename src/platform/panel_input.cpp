#include "platform/panel_input.hpp"

#include <SDL3/SDL.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

namespace kheper {
namespace {

/// Shortcuts such as Ctrl+A go by the letter on the key, and not by its place.
int index_of(const SDL_KeyboardEvent& event) {
    const bool is_letter = event.key >= SDLK_A && event.key <= SDLK_Z;
    return is_letter ? SDL_SCANCODE_A + static_cast<int>(event.key - SDLK_A) : event.scancode;
}

const char* read_clipboard(void* /*user*/) {
    static std::unique_ptr<char, decltype(&SDL_free)> text(nullptr, SDL_free);
    text.reset(SDL_GetClipboardText());
    return text.get();
}

} // namespace

PanelInput::PanelInput(SDL_Window* window) : window_(window) {
    ImGuiIO& io = ImGui::GetIO();
    // In the order of ImGuiKey.
    constexpr std::array<int, ImGuiKey_COUNT> keys{
        SDL_SCANCODE_TAB,      SDL_SCANCODE_LEFT,      SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,
        SDL_SCANCODE_PAGEUP,   SDL_SCANCODE_PAGEDOWN,  SDL_SCANCODE_HOME,  SDL_SCANCODE_END,    SDL_SCANCODE_INSERT,
        SDL_SCANCODE_DELETE,   SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_SPACE, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
        SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_A,         SDL_SCANCODE_C,     SDL_SCANCODE_V,      SDL_SCANCODE_X,
        SDL_SCANCODE_Y,        SDL_SCANCODE_Z};
    std::ranges::copy(keys, std::begin(io.KeyMap));
    io.GetClipboardTextFn = read_clipboard;
    io.SetClipboardTextFn = [](void* /*user*/, const char* text) { SDL_SetClipboardText(text); };
}

void PanelInput::take(const SDL_Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    if (event.type == SDL_EVENT_KEY_DOWN) {
        io.KeysDown[index_of(event.key)] = true;
        io.KeyCtrl = io.KeyCtrl || (event.key.mod & SDL_KMOD_CTRL) != 0;
        io.KeyShift = io.KeyShift || (event.key.mod & SDL_KMOD_SHIFT) != 0;
    } else if (event.type == SDL_EVENT_KEY_UP) {
        keys_let_go_.push_back(index_of(event.key));
    } else if (event.type == SDL_EVENT_TEXT_INPUT) {
        io.AddInputCharactersUTF8(event.text.text);
    } else if (event.type == SDL_EVENT_MOUSE_WHEEL) {
        io.MouseWheel += event.wheel.y;
    } else if (event.type == SDL_EVENT_MOUSE_BUTTON_DOWN) {
        buttons_tapped_ |= SDL_BUTTON_MASK(event.button.button);
    }
}

void PanelInput::begin_poll() {
    ImGuiIO& io = ImGui::GetIO();
    for (const int key : std::exchange(keys_let_go_, {})) {
        io.KeysDown[key] = false;
    }
    io.KeyCtrl = (SDL_GetModState() & SDL_KMOD_CTRL) != 0;
    io.KeyShift = (SDL_GetModState() & SDL_KMOD_SHIFT) != 0;
    io.KeyAlt = (SDL_GetModState() & SDL_KMOD_ALT) != 0;
}

void PanelInput::begin_frame() {
    ImGuiIO& io = ImGui::GetIO();
    // Panels are laid out in the desktop's own units, and so are as large on a dense screen as on any other.
    const float scale = std::max(SDL_GetWindowDisplayScale(window_), 1.0F);
    int width = 0;
    int height = 0;
    SDL_GetWindowSizeInPixels(window_, &width, &height);
    io.DisplaySize = {static_cast<float>(width) / scale, static_cast<float>(height) / scale};
    io.DisplayFramebufferScale = {scale, scale};

    const float per_point = SDL_GetWindowPixelDensity(window_) / scale;
    const SDL_MouseButtonFlags down =
        SDL_GetMouseState(&io.MousePos.x, &io.MousePos.y) | std::exchange(buttons_tapped_, 0);
    io.MousePos = {io.MousePos.x * per_point, io.MousePos.y * per_point};
    io.MouseDown[ImGuiMouseButton_Left] = (down & SDL_BUTTON_LMASK) != 0;
    io.MouseDown[ImGuiMouseButton_Right] = (down & SDL_BUTTON_RMASK) != 0;
    io.MouseDown[ImGuiMouseButton_Middle] = (down & SDL_BUTTON_MMASK) != 0;

    const std::uint64_t now = SDL_GetTicksNS();
    io.DeltaTime = std::clamp(static_cast<float>(now - std::exchange(last_frame_, now)) / 1e9F, 1e-5F, 1.0F);
}

} // namespace kheper
