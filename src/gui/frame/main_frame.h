#pragma once

#include <wx/frame.h>
#include <wx/timer.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gui/frame/frame_size.h"
#include "inkling/gui/screens/app_context.h"
#include "inkling/gui/screens/game.h"
#include "inkling/gui/screens/hangman_screen.h"

namespace inkling::gui {

// The window. It hosts a Game or a HangmanScreen, and keeps the menus, the theme and the date up to date.
// What the menus do is in Actions.
class MainFrame : public wxFrame {
public:
    explicit MainFrame(AppContext& context);
    ~MainFrame() override;

    // Each throws Error, with the game on screen untouched, if the language's layout cannot be read.
    void open(app::Session session);
    void open(app::HangmanSession session);

    // Runs something that the player asked for, and shows its Error, if any, under `title`.
    void attempt(const std::string& title, const std::function<void()>& action);
    void apply_theme();
    void apply_layout();
    void toggle_review();
    // After anything that menus or the history's warnings may reflect.
    void refresh_status();

    [[nodiscard]] Screen& screen() const;
    // Null unless it is the one on screen.
    [[nodiscard]] Game* game() const { return game_; }
    [[nodiscard]] HangmanScreen* hangman() const { return hangman_; }
    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] const app::Lexicon& lexicon() const;

    // What the Difficulty menu holds for the next game, once this one's rules are fixed.
    Difficulty next_difficulty = Difficulty::normal;

private:
    void present(const std::string& title, const inkling::Layout& layout);
    void show_warnings(const std::string& title, const std::vector<std::string>& warnings) const;
    void watch_the_date();

    AppContext* context_;
    Theme theme_;
    std::optional<FrameSize> size_;
    Game* game_ = nullptr;
    HangmanScreen* hangman_ = nullptr;
    std::vector<std::string> list_warnings_;
    int day_;
    std::optional<int> new_puzzle_;
    wxTimer minute_;
};

}  // namespace inkling::gui
