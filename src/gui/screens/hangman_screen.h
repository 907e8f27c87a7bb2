#pragma once

#include <wx/timer.h>

#include <string>

#include "inkling/app/play/hangman_session.h"
#include "inkling/gui/board/hangman_board.h"
#include "inkling/gui/screens/screen.h"

namespace inkling::gui {

// One game of Hangman, on the word game's tiles and keys.
class HangmanScreen final : public Screen {
public:
    HangmanScreen(ScreenHost& host, app::HangmanSession session, app::HangmanChoices choices);

    static DealtGame deal_at_launch(AppContext& context, const DesktopOptions& options);
    static void ask_and_open(ScreenHost& host);

    [[nodiscard]] std::string title() const override;
    [[nodiscard]] const app::Lexicon& lexicon() const override { return session_.lexicon(); }
    [[nodiscard]] Note how_to_play() const override;
    [[nodiscard]] Note what_i_know() const override;
    void play_again() override;
    [[nodiscard]] Screen* successor() override;
    void settings_changed() override;
    [[nodiscard]] bool offers(int command) const override { return command == command::change_choices; }
    void carry_out(int /*command*/) override { ask_and_open(host()); }

private:
    using Stage = app::HangmanSession::Stage;

    void take(const Input& input) override;
    [[nodiscard]] wxWindow& play_area() const override { return board_.drawing(); }
    void arrange_parts(const Regions& regions) override;
    // The guesser may be watching while the keeper types.
    [[nodiscard]] bool shows_key_presses() const override {
        return session_.stage() == Stage::players_letter;
    }
    [[nodiscard]] inkling::Layout keys_to_show(inkling::Layout layout) const override;
    void keyboard_changed() override;

    void describe_task();
    void take_keepers_key(const Input& input);
    void after_letter();
    void show_board();
    void show_state();
    void show_card();
    [[nodiscard]] std::string spoken_word() const;

    app::HangmanSession session_;
    app::HangmanChoices choices_;
    std::u32string keepers_draft_;
    HangmanBoard board_;
    Sounds sounds_;
    wxTimer pace_;
};

}  // namespace inkling::gui
