#include "gui/screens/game.h"

#include <algorithm>

#include "inkling/app/wording/ending.h"
#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/wording/titles.h"
#include "inkling/core/base/translate.h"

namespace inkling::gui {

namespace {

StatisticsChart chart_after(const app::GameRecord& game, const app::Ending& ending, AppContext& context) {
    StatisticsChart chart =
        chart_for(context.history, game.scope(), app::statistics_kind(game), context.dealer.today());
    chart.highlight = ending.counted_win;
    return chart;
}

}  // namespace

Game::Game(ScreenHost& host, app::Session session)
    : BoardScreen(host),
      session_(std::move(session)),

      coach_([this](const std::function<void()>& deliver) { CallAfter(deliver); },
             [this](const std::string& cause) { show_coachs_failure(cause); }) {
    card_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { show_card(); });
    begin();
}

void Game::start(app::Session session) {
    drop_side_panel();
    session_ = std::move(session);
    focus_play_area();
    card_timer_.Stop();

    close_note();
    toast().dismiss();
    begin();
    announce(app::as_sentence(title()) + " " +
             app::as_sentence(tr_n(rules().length, "{count} letter", "{count} letters", rules().length) +
                              ", " + tr_n(rules().turns, "{count} guess", "{count} guesses", rules().turns)));
}

std::string Game::title() const {
    return app::game_title(session_.record());
}

void Game::begin() {
    submitted_at_ = {};
    reset_board();
    close_result();
    show_state();
    if (session_.round().over()) {
        show_card();
    } else {
        coach_.prepare(coached());
    }
}

void Game::take(const Input& input) {
    if (input.action == Input::Action::escape && draft().empty()) {
        close_side_panel();
    }
    BoardScreen::take(input);
}

std::vector<Turn*> Game::draft_turns() const {
    return session_.round().over() ? std::vector<Turn*>()
                                   : boards().live_turns(session_.round(), rows_played());
}

std::string Game::spoken_row(int row) const {
    return app::spoken_guess(session_.round(), row);
}

void Game::submit() {
    const auto now = std::chrono::steady_clock::now();
    // The second half of a doubled Enter is no attempt at the new, empty row.
    if (draft().empty() && now - submitted_at_ < Millis(500)) {
        return;
    }
    const Round& round = session_.round();
    const int row = round.turns_used();
    const std::vector<Turn*> turns = draft_turns();
    if (const auto refusal = session_.guess(draft().letters())) {
        say(app::refusal_text(*refusal));
        std::ranges::for_each(turns, &Turn::shake);
        return;
    }
    submitted_at_ = std::chrono::steady_clock::now();
    after_move(theme().reduce_motion ? Millis(0) : kRowFlipTime);
    announce(app::spoken_guess(round, row));
    std::ranges::for_each(turns, &Turn::flip);
    for (int board = 0; board < round.rules().boards; ++board) {
        if (const Clues& clues = round.boards()[board].clues; clues.solved() && clues.size() == row + 1) {
            boards().turn(board, row).bounce(kRowFlipTime);
        }
    }
}

void Game::after_move(Millis card_delay) {
    coach_.cancel();
    toast().dismiss();
    begin_row();
    show_keys(card_delay);
    show_state();
    if (session_.round().over()) {
        focus_play_area();
        card_timer_.StartOnce(std::max(1, static_cast<int>(card_delay.count())));
    } else if (hints_ != nullptr) {
        if (hints_->IsDescendant(FindFocus())) {
            focus_play_area();
        }
        show_hints();
    }
    host().refresh_status();
}

void Game::show_state() {
    show_title(app::title_details(session_, context().dealer.today(), context().history.saving()));
    show_rows();
}

void Game::show_keys(Millis delay) {
    const auto marks_of = [this](char32_t letter) {
        std::vector<KeyMark> marks;
        for (const Board& board : session_.round().boards()) {
            marks.push_back({board.clues.best_mark(letter), board.clues.solved()});
        }
        return marks;
    };
    keyboard().show(marks_of, delay);
}

void Game::show_card() {
    card_timer_.Stop();
    if (result() != nullptr) {
        return;
    }
    const app::Ending ending = app::ending_of(session_);
    if (ending.fault) {
        host().report_once(*ending.fault);
    }
    Ending card{
        .heading = ending.heading,
        .reveal = ending.reveal(),
        .definition = ending.words.size() == 1 ? ending.words.front().definition : Definition(),
        .chart = chart_after(session_.record(), ending, context()),
        .buttons = {{command::copy_result, tr("Copy result")}, {command::play_again, tr("Play again")}}};
    if (session_.can_review()) {
        card.buttons.emplace_back(command::review, tr_in("verb", "Review"));
    }
    close_side_panel();
    show_result(card);
    show_time(new_puzzle_);
}

void Game::show_time(std::optional<int> new_puzzle) {
    new_puzzle_ = new_puzzle;
    Screen::show_time(new_puzzle);
    if (result() != nullptr) {
        result()->set_countdown(new_puzzle ? tr("Puzzle {number} is ready", *new_puzzle)
                                           : app::countdown(context().clock()));
    }
}

void Game::arrange_parts(const Regions& regions) {
    const double unit = regions.unit;

    boards().arrange(regions.content, unit);
    keyboard().arrange(session_.round().rules().boards > 2
                           ? regions.keys.centred(std::min(regions.content.width - 28 * unit, 640 * unit),
                                                  regions.keys.height)
                           : regions.keys,
                       boards().columns());
}

}  // namespace inkling::gui
