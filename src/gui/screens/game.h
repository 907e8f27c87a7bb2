#pragma once

#include <wx/timer.h>

#include <chrono>
#include <optional>

#include "gui/screens/board_screen.h"
#include "inkling/app/coach/coach.h"
#include "inkling/app/play/repeat_warning.h"
#include "inkling/app/play/session.h"
#include "inkling/gui/cards/hint_panel.h"
#include "inkling/gui/cards/result_card.h"
#include "inkling/gui/cards/review_panel.h"

namespace inkling::gui {

// The word game's panel. Keys go to the session, and everything is then drawn from its new state.
class Game final : public BoardScreen {
public:
    Game(ScreenHost& host, app::Session session);

    static DealtGame deal_at_launch(AppContext& context, const DesktopOptions& options);

    void start(app::Session session);

    [[nodiscard]] std::string title() const override;
    [[nodiscard]] const app::Lexicon& lexicon() const override { return session_.lexicon(); }
    [[nodiscard]] const app::GameRecord* record() const override { return &session_.record(); }
    [[nodiscard]] Note how_to_play() const override;
    [[nodiscard]] Note what_i_know() const override;
    void play_again() override;
    [[nodiscard]] Screen* successor() override;
    [[nodiscard]] bool offers(int command) const override;
    void carry_out(int command) override;
    [[nodiscard]] std::optional<Difficulty> difficulty() const override;
    void choose_difficulty(Difficulty difficulty) override;
    void show_time(std::optional<int> new_puzzle) override;
    void coach_changed() override;
    void come_back() override { show_history(); }

private:
    void take(const Input& input) override;
    [[nodiscard]] const Rules& rules() const override { return session_.round().rules(); }
    [[nodiscard]] int rows_played() const override { return session_.round().turns_used(); }
    [[nodiscard]] std::vector<Turn*> draft_turns() const override;
    [[nodiscard]] std::string spoken_row(int row) const override;
    void show_rows() override { boards().show(session_.round(), draft()); }
    void submit() override;
    void click_board(int board, int row) override;
    void arrange_parts(const Regions& regions) override;
    [[nodiscard]] SidePanel* side_panel() const override;
    void keyboard_changed() override { show_keys({}); }

    void begin();
    void pick(std::optional<int> board);
    void celebrate(int row);
    // `delay` is how long the marks take to show.
    void after_move(Millis delay);
    // What would spoil a flip: solved boards, lost hope and the result.
    void settle();
    void show_state();
    void show_keys(Millis delay);
    void show_card();
    // What the card says of other games.
    void show_history();

    void give_up();
    void copy_result();

    [[nodiscard]] app::CoachedGame coached() const { return app::coached(session_, context().coach); }
    void next_hint();
    void open_hints();
    void take_hint(app::HintKind kind, std::optional<int> board);
    // None if the coach fails, which the panel then says.
    std::vector<app::FittingWords> fitting_words();
    std::string spoken_hint(app::HintKind kind, const std::vector<std::string>& told_before);
    void show_taken_hints();
    // The same, and searches for this turn's guesses if they were taken.
    void show_hints();
    void open_review();
    void show_coachs_failure(const std::string& cause);
    void close_side_panel();
    // The same, but leaves the window its size.
    void drop_side_panel();

    app::Session session_;
    std::chrono::steady_clock::time_point submitted_at_;
    std::optional<int> new_puzzle_;
    HintPanel* hints_ = nullptr;
    ReviewPanel* review_ = nullptr;
    app::RepeatWarning repeats_;
    bool said_out_of_reach_ = false;
    wxTimer settle_timer_;
    app::Coach coach_;
};

}  // namespace inkling::gui
