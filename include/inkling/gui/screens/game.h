#pragma once

#include <wx/timer.h>

#include <chrono>
#include <functional>
#include <optional>

#include "inkling/app/coach/coach.h"
#include "inkling/app/play/draft.h"
#include "inkling/app/play/session.h"
#include "inkling/gui/board/boards.h"
#include "inkling/gui/cards/result_card.h"
#include "inkling/gui/cards/review_panel.h"
#include "inkling/gui/screens/screen.h"

namespace inkling::gui {

// The word game's panel. Keys go to the session, and everything is then drawn from its new state.
class Game final : public Screen {
public:
    // `on_move` is called after each move has been played and saved.
    Game(wxWindow* parent, const Theme& theme, app::History& history, app::Clock clock, app::Session session,
         std::function<void()> on_move);

    void start(app::Session session);
    [[nodiscard]] const app::Session& session() const { return session_; }
    [[nodiscard]] const Language& language() const override { return session_.lexicon().language(); }

    void hint();
    void give_up();
    bool set_difficulty(Difficulty difficulty);
    void copy_result();
    void show_review(bool shown);
    [[nodiscard]] bool review_shown() const { return review_ != nullptr; }
    // Updates the countdown, and puts up a button for a puzzle that has come out since the window opened.
    void show_time(std::optional<int> new_puzzle);

private:
    void take(const Input& input) override;
    [[nodiscard]] wxWindow& play_area() const override { return *boards_; }
    void arrange_parts(const Regions& regions) override;
    [[nodiscard]] double side_width() const override;
    void keyboard_changed() override { show_keys({}); }

    void begin();
    void write(char32_t letter);
    void move_cursor(int place);
    void read_row(int step);
    void submit();
    void after_move(Millis card_delay);
    void show_state();
    void show_keys(Millis delay);
    void show_card();
    [[nodiscard]] Date today() const { return app::local_date(clock_()); }

    app::History* history_;
    app::Clock clock_;
    app::Session session_;
    std::function<void()> on_move_;
    app::Draft draft_;
    int row_read_ = 0;
    std::chrono::steady_clock::time_point submitted_at_;
    std::optional<int> new_puzzle_;

    Boards* boards_;
    Button* archive_;
    Button* hint_;
    ResultCard* card_ = nullptr;
    ReviewPanel* review_ = nullptr;
    wxTimer card_timer_;
    app::Coach coach_;
};

}  // namespace inkling::gui
