#pragma once

#include <wx/timer.h>

#include <chrono>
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
    Game(ScreenHost& host, app::Session session);

    static DealtGame deal_at_launch(AppContext& context, const DesktopOptions& options);
    static void ask_and_open(ScreenHost& host);

    void start(app::Session session);

    [[nodiscard]] std::string title() const override;
    [[nodiscard]] const app::Lexicon& lexicon() const override { return session_.lexicon(); }
    [[nodiscard]] const app::GameRecord* record() const override { return &session_.record(); }
    [[nodiscard]] Note how_to_play() const override { return gui::how_to_play(session_.round().rules()); }
    [[nodiscard]] Note what_i_know() const override;
    void play_again() override;
    [[nodiscard]] bool offers(int command) const override;
    void carry_out(int command) override;
    [[nodiscard]] bool ticks(int command) const override;
    void show_time(std::optional<int> new_puzzle) override;

private:
    void take(const Input& input) override;
    [[nodiscard]] wxWindow& play_area() const override { return *boards_; }
    void arrange_parts(const Regions& regions) override;
    [[nodiscard]] double side_width() const override;
    [[nodiscard]] double title_margin(double unit) const override;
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
    [[nodiscard]] double archive_width(double unit) const;

    void hint();
    void give_up();
    void choose_difficulty(Difficulty difficulty);
    void copy_result();
    void toggle_review();

    app::Session session_;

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
