#pragma once

#include <wx/timer.h>

#include <string>

#include "inkling/app/play/hangman_session.h"
#include "inkling/gui/board/gallows.h"
#include "inkling/gui/board/turn.h"
#include "inkling/gui/cards/result_card.h"
#include "inkling/gui/screens/screen.h"

namespace inkling::gui {

// One game of Hangman, on the word game's tiles and keys.
class HangmanScreen final : public Screen {
public:
    HangmanScreen(wxWindow* parent, const Theme& theme, app::HangmanSession session);

    [[nodiscard]] const Language& language() const override { return session_.lexicon().language(); }
    [[nodiscard]] const app::HangmanSession& session() const { return session_; }
    [[nodiscard]] Note knowledge_note() const;

private:
    using Stage = app::HangmanSession::Stage;

    void take(const Input& input) override;
    [[nodiscard]] wxWindow& play_area() const override { return *gallows_; }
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
    void show_state();
    void show_tiles();
    void show_card();
    [[nodiscard]] std::string spoken_word() const;

    app::HangmanSession session_;
    std::u32string keepers_draft_;
    Gallows* gallows_;
    Turn* word_ = nullptr;
    ResultCard* card_ = nullptr;
    wxTimer pace_;
};

}  // namespace inkling::gui
