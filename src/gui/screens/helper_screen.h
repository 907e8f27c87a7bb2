#pragma once

#include <string>

#include "gui/screens/board_screen.h"
#include "inkling/app/coach/coach.h"
#include "inkling/app/play/helper_session.h"
#include "inkling/gui/cards/advice_panel.h"
#include "inkling/gui/cards/review_panel.h"

namespace inkling::gui {

// The coach for a game that is played somewhere else. The player colours the tiles, and the panel follows.
class HelperScreen final : public BoardScreen {
public:
    HelperScreen(ScreenHost& host, app::HelperSession session);

    static DealtGame deal_at_launch(AppContext& context, const DesktopOptions& options);

    [[nodiscard]] std::string title() const override;
    [[nodiscard]] const app::Lexicon& lexicon() const override { return session_.lexicon(); }
    [[nodiscard]] Note how_to_play() const override;
    [[nodiscard]] Note what_i_know() const override;
    void play_again() override;
    [[nodiscard]] Screen* successor() override { return new HelperScreen(host(), session_); }
    [[nodiscard]] bool offers(int command) const override;
    void carry_out(int command) override;
    void paste_colours(const std::string& text) override;
    void coach_changed() override { follow(""); }

private:
    [[nodiscard]] const Rules& rules() const override { return session_.rules(); }
    [[nodiscard]] int rows_played() const override { return session_.rows_used(); }
    [[nodiscard]] std::vector<Turn*> draft_turns() const override;
    [[nodiscard]] std::string spoken_row(int row) const override;
    void show_rows() override;
    void submit() override;
    void click_played_tile(int row, int place) override { step({row, place}); }
    void take(const Input& input) override;
    void arrange_parts(const Regions& regions) override;
    [[nodiscard]] SidePanel* side_panel() const override;
    void keyboard_changed() override;

    void step(TilePlace tile);
    void take_back();
    // After any change to the rows, which `spoken` tells a screen reader of.
    void follow(const std::string& spoken);
    void ask_the_coach();
    void show_details();
    [[nodiscard]] Face face_of(TilePlace tile, bool drafting) const;

    app::HelperSession session_;
    app::HelperStatus status_;
    AdvicePanel* advice_;
    ReviewPanel* review_ = nullptr;  // in its place, once a row is all green
    Button* again_;
    app::Coach coach_;
};

}  // namespace inkling::gui
