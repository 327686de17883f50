// Which screen, panel or menu gets each input.
#include "app/game.hpp"

namespace kheper {

void Game::note_device(const Input& input) {
    const bool is_pushed = input.type == Input::Type::look_stick && length(input.motion) > 0.5;
    if (input.type == Input::Type::press || is_pushed) {
        const InputDevice device = is_pushed || input.is_from_pad() ? InputDevice::pad : InputDevice::keyboard;
        if (std::exchange(device_, device) != device) {
            label_keys();
        }
    }
}

void Game::handle(const Input& input) {
    const auto is_press_of = [&](std::string_view key, std::string_view button) {
        return input.type == Input::Type::press && (input.key == key || input.key == button);
    };
    const bool is_lost = input.type == Input::Type::focus_lost || input.type == Input::Type::pad_lost;
    note_device(input);
    if (screen_ == Screen::closed || (screen_ == Screen::playing && workbench_.take(input, *loaded_))) {
        return;
    }
    if (input.type == Input::Type::quit) {
        quit();
    } else if (is_lost && workbench_.is_open()) {
        loaded_->play().release_keys(); // The designer has gone to another editor, and wants to see what it saves.
    } else if (!is_in_menu() && (is_press_of("Escape", "Pad Start") || (is_lost && screen_ == Screen::playing))) {
        show(Screen::paused);
    } else if (screen_ == Screen::watching && is_press_of("Return", "Pad X") && loaded_->replay()->can_take_over()) {
        take_over();
    } else if (handle_attempt_keys(input)) {
        return;
    } else if (screen_ == Screen::watching) {
        loaded_->replay()->handle(input, context_.canvas.whole_size());
    } else if (screen_ == Screen::playing) {
        loaded_->play().handle(input);
    } else if (!is_still_playing(input)) {
        handle_in_menu(input);
    }
}

/// A finger that is still playing must not run through a menu that has opened by itself.
bool Game::is_still_playing(const Input& input) {
    const bool was_fighting = session().mode().is_for_score();
    const bool is_early = screen_age_ <= (was_fighting ? 0.7 : 0.35);
    const bool is_shot = loaded_->play().is_pressed("fire", input);
    if (screen_ != Screen::results && screen_ != Screen::shop) {
        return false;
    }
    screen_age_ = is_early && was_fighting && is_shot ? 0 : screen_age_;
    return is_early || (input.type == Input::Type::repeat && screen_ == Screen::results);
}

void Game::handle_in_menu(const Input& input) {
    constexpr std::array sounds{MenuSound::move, MenuSound::choose, MenuSound::adjust, MenuSound::back};
    if (const Menu::Response response = menu_.handle(page(), input, context_.canvas.whole_size());
        response != Menu::Response::none) {
        loaded_->view().sound()->play_menu_sound(sounds[static_cast<std::size_t>(response) - 1]);
    }
}

/// Those that act on the attempt or the view as a whole. Some work from the pause and the results too.
bool Game::handle_attempt_keys(const Input& input) {
    PlayController& play = loaded_->play();
    const bool is_near_play = screen_ == Screen::playing ||
                              ((screen_ == Screen::paused || screen_ == Screen::results) && !input.is_from_pad());
    if (is_near_play && play.is_pressed("restart", input)) {
        restart();
    } else if ((screen_ == Screen::playing || (screen_ == Screen::watching && !input.is_from_pad())) &&
               play.is_pressed("camera", input)) {
        settings_.third_person = !settings_.third_person;
        settings_file_.save(settings_);
    } else if (is_near_play && loaded_->replay() == nullptr && play.is_pressed("load_state", input) &&
               (play.has_saved_state() || !is_in_menu())) {
        loaded_->load_state();
        show(Screen::playing);
    } else if (screen_ == Screen::playing && play.is_pressed("workbench", input)) {
        workbench_.toggle(*loaded_);
    } else if (is_near_play && screen_ == Screen::results && play.is_pressed("rewind", input)) {
        loaded_->reopen();
        show(Screen::playing);
        play.handle(input);
    } else {
        return false;
    }
    return true;
}

} // namespace kheper
