#pragma once

#include <string>
#include <vector>

#include "inkling/app/play/draft.h"
#include "inkling/gui/board/boards.h"
#include "inkling/gui/screens/screen.h"
#include "inkling/gui/widgets/sounds.h"

namespace inkling::gui {

// A screen whose guesses are typed into rows: the half-typed row, its cursor, and reading the rows aloud.
class BoardScreen : public Screen {
public:
    explicit BoardScreen(ScreenHost& host);

protected:
    [[nodiscard]] virtual const Rules& rules() const = 0;
    [[nodiscard]] virtual int rows_played() const = 0;
    // The half-typed row of each board. There is none when no guess can follow.
    [[nodiscard]] virtual std::vector<Turn*> draft_turns() const = 0;
    [[nodiscard]] virtual std::string spoken_row(int row) const = 0;
    virtual void show_rows() = 0;
    virtual void submit() = 0;
    // Shows the word's meaning.
    virtual void click_played_tile(int row, int place);
    [[nodiscard]] virtual std::string meaning_of(const Word& word) const;
    // Before the tile, if there was one, gets the click.
    virtual void click_board(int /*board*/, int /*row*/) {}

    void take(const Input& input) override;
    [[nodiscard]] int tile_pitch(const Box& room, double unit) const override {
        return boards_->pitch_in(room, unit);
    }
    [[nodiscard]] bool several_boards() const override { return rules().boards > 1; }
    [[nodiscard]] wxWindow& play_area() const override { return *boards_; }

    // An empty board for `rules()`, which may have changed.
    void reset_board();
    void begin_row();
    // Says why the typed row is not played, and shakes it.
    void refuse(const std::string& reason);
    // In place of what is typed, ready for Enter.
    void type_word(const Word& word);

    [[nodiscard]] Boards& boards() const { return *boards_; }
    [[nodiscard]] Sounds sounds() const { return Sounds(context().settings); }
    [[nodiscard]] const app::Draft& draft() const { return draft_; }

private:
    void write(char32_t letter);
    void move_cursor(int place);
    void read_row(int step);
    void show_meaning(int row);
    void show_next_meaning();

    Boards* boards_;
    app::Draft draft_;
    int row_read_ = 0;
    bool meaning_shown_ = false;  // of that row
};

}  // namespace inkling::gui
