#pragma once

#include <wx/timer.h>

#include <optional>
#include <string>
#include <vector>

#include "gui/screens/board_screen.h"
#include "gui/screens/lesson_panel.h"
#include "gui/screens/lesson_progress.h"
#include "gui/screens/word_card.h"
#include "inkling/app/lesson/lesson_opener.h"
#include "inkling/app/play/repeat_warning.h"
#include "inkling/gui/board/hangman_board.h"

namespace inkling::gui {

// A lesson, a word at a time, on the word game's board or on Hangman's.
class LessonScreen final : public BoardScreen {
public:
    LessonScreen(ScreenHost& host, const app::OpenedLesson& opened);

    [[nodiscard]] std::string title() const override;
    [[nodiscard]] const app::Lexicon& lexicon() const override { return session_.lexicon(); }
    [[nodiscard]] Note how_to_play() const override;
    [[nodiscard]] Note what_i_know() const override;
    void play_again() override;
    [[nodiscard]] Screen* successor() override { return new LessonScreen(host(), {session_}); }
    [[nodiscard]] bool offers(int command) const override;
    void carry_out(int command) override;
    void settings_changed() override;

private:
    using Step = app::LessonSession::Stage;

    [[nodiscard]] const Rules& rules() const override { return round_.rules(); }
    [[nodiscard]] int rows_played() const override { return round_.turns_used(); }
    [[nodiscard]] std::vector<Turn*> draft_turns() const override;
    [[nodiscard]] std::string spoken_row(int row) const override;
    void show_rows() override { boards().show(round_, draft()); }
    void submit() override;
    [[nodiscard]] std::string meaning_of(const Word& word) const override {
        return session_.without_other_words(BoardScreen::meaning_of(word), word);
    }

    void take(const Input& input) override;
    [[nodiscard]] wxWindow& play_area() const override;
    [[nodiscard]] bool has_button(int command) const override;
    [[nodiscard]] inkling::Layout keys_to_show(inkling::Layout layout) const override;
    void keyboard_changed() override { show_keys({}); }

    [[nodiscard]] bool is_wide() const;
    [[nodiscard]] double band_height(const Regions& regions) const override;
    [[nodiscard]] int tile_pitch(const Box& room, double unit) const override;
    void arrange_parts(const Regions& regions) override;
    void arrange_side_by_side(const Regions& regions);
    void arrange_board(const Box& box, double unit);

    [[nodiscard]] Round round_to_show() const;
    [[nodiscard]] std::string introduction() const;
    void begin_word();
    void take_letter(char32_t letter);
    void after_guess(Millis pause);
    void show_state();
    void show_keys(Millis delay);
    void show_card();
    void press_next();
    void go_on();
    void show_summary();

    void give_hint();
    void skip();

    [[nodiscard]] const app::Lesson& lesson() const { return session_.lesson(); }
    [[nodiscard]] bool guessing() const { return session_.stage() == Step::guessing; }

    app::LessonSession session_;
    Round round_;  // the current word's, unless it is Hangman
    std::optional<HangmanBoard> hangman_;
    LessonPanel* panel_;
    LessonProgress* progress_;
    Button* skip_;
    WordCard* card_ = nullptr;
    wxTimer card_timer_;
    wxTimer keys_timer_;
    app::RepeatWarning repeat_;
};

}  // namespace inkling::gui
