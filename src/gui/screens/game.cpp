#include "gui/screens/game.h"

#include <algorithm>
#include <utility>

#include "inkling/app/wording/ending.h"
#include "inkling/app/wording/ending_record.h"
#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/wording/titles.h"
#include "inkling/core/base/translate.h"

namespace inkling::gui {

namespace {

// Of each place of that row, on any board.
Pattern best_marks(const Round& round, int row) {
    Pattern best;
    for (int place = 0; place < round.rules().length; ++place) {
        Colour mark = Colour::absent;
        for (const Board& board : round.boards()) {
            mark = row < board.clues.size() ? std::max(mark, board.clues.all()[row].marks[place]) : mark;
        }
        best.push_back(mark);
    }
    return best;
}

}  // namespace

Game::Game(ScreenHost& host, app::Session session)
    : BoardScreen(host),
      session_(std::move(session)),
      coach_([this](const std::function<void()>& deliver) { CallAfter(deliver); },
             [this](const std::string& cause) { show_coachs_failure(cause); }) {
    settle_timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { settle(); });
    begin();
}

void Game::start(app::Session session) {
    drop_side_panel();
    session_ = std::move(session);
    focus_play_area();
    settle_timer_.Stop();
    close_note();
    toast().dismiss();
    begin();
    announce(app::as_sentence(title()) + " " +
             app::as_sentence(app::letter_count(rules().length) + ", " +
                              tr_n(rules().turns, "{count} guess", "{count} guesses", rules().turns)));
}

std::string Game::title() const {
    return app::game_title(session_.record());
}

void Game::begin() {
    submitted_at_ = {};
    reset_board();
    close_result();
    repeats_ = {};
    said_out_of_reach_ = app::out_of_reach(session_.round());
    show_state();
    settle();
}

void Game::take(const Input& input) {
    if (input.action == Input::Action::escape && draft().empty()) {
        boards().picked() ? pick({}) : close_side_panel();
    } else if (input.action == Input::Action::digit) {
        const int board = static_cast<int>(input.letter - U'1');
        if (board < rules().boards) {
            pick(board < 0 || board == boards().picked() ? std::nullopt : std::optional(board));
        }
    } else if (input.action == Input::Action::letter && draft().empty() && !session_.round().over()) {
        coach_.prepare(coached());
    }
    BoardScreen::take(input);
}

// A second click lets the board go, unless it is for a word's meaning or for the cursor.
void Game::click_board(int board, int row) {
    if (board != boards().picked()) {
        pick(board);
    } else if (row == Boards::kNoRow || row > rows_played()) {
        pick({});
    }
}

void Game::pick(std::optional<int> board) {
    const Round& round = session_.round();
    if (board && round.boards()[*board].clues.solved()) {
        board.reset();
    }
    if (several_boards() && !round.over() && board != boards().picked()) {
        boards().pick(board);
        show_keys({});
        announce(board ? tr("The keys show board {number}.", *board + 1) : tr("The keys show every board."));
    }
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
    if (const auto warning = repeats_.check(round, draft().letters())) {
        return refuse(*warning);
    }
    if (const auto refusal = session_.guess(draft().letters())) {
        return refuse(app::refusal_text(*refusal));
    }
    submitted_at_ = std::chrono::steady_clock::now();
    after_move(theme().reduce_motion ? Millis(0) : kRowFlipTime);
    announce(app::spoken_guess(round, row));
    std::ranges::for_each(turns, &Turn::flip);
    sounds().flip_row(best_marks(round, row));
    celebrate(row);
}

void Game::celebrate(int row) {
    const Round& round = session_.round();
    if (round.outcome() == Outcome::won) {
        sounds().win(kRowFlipTime);
    }
    for (int board = 0; board < round.rules().boards; ++board) {
        if (const Clues& clues = round.boards()[board].clues; clues.solved() && clues.size() == row + 1) {
            boards().turn(board, row).bounce(kRowFlipTime);
        }
    }
}

void Game::after_move(Millis delay) {
    coach_.cancel();
    toast().dismiss();
    begin_row();
    if (const auto picked = boards().picked();
        picked && (session_.round().over() || session_.round().boards()[*picked].clues.solved())) {
        boards().pick({});
    }
    show_keys(delay);
    settle_timer_.StartOnce(std::max(1, static_cast<int>(delay.count())));
    show_state();
    if (session_.round().over()) {
        focus_play_area();
    } else if (hints_ != nullptr) {
        if (hints_->IsDescendant(FindFocus())) {
            focus_play_area();
        }
        show_hints();
    }
    host().refresh_status();
}

void Game::settle() {
    const Round& round = session_.round();
    boards().show_standings(round, session_.record().spellings);
    show_rows();
    if (round.over()) {
        show_card();
    } else if (app::out_of_reach(round) && !std::exchange(said_out_of_reach_, true)) {
        say(tr("Too few guesses are left to find every word. See how many you can get."));
    }
}

void Game::show_state() {
    std::vector<std::string> details = app::progress_details(session_.round());
    for (std::string& detail :
         app::title_details(session_, context().dealer.today(), context().history.saving())) {
        details.push_back(std::move(detail));
    }
    show_title(details);
    show_rows();
}

void Game::show_keys(Millis delay) {
    const auto marks_of = [this](char32_t letter) {
        std::vector<KeyMark> marks;
        for (const Board& board : session_.round().boards()) {
            marks.push_back({board.clues.best_mark(letter), board.clues.solved()});
        }
        const auto picked = boards().picked();
        return picked ? std::vector{marks[*picked]} : marks;
    };
    keyboard().show(marks_of, delay);
}

void Game::show_card() {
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
        .buttons = {{command::copy_result, tr("Copy result")}, {command::play_again, tr("Play again")}},
        .senses = 1,
        .challenge = rules().length <= kMaxLength};
    if (session_.can_review()) {
        card.buttons.emplace_back(command::review, tr_in("verb", "Review"));
    }
    close_side_panel();
    show_result(card);
    show_history();
}

void Game::show_history() {
    if (result() != nullptr) {
        result()->set_record(app::ending_record(session_, context().history, context().dealer.today()));
        show_time(new_puzzle_);
    }
}

void Game::show_time(std::optional<int> new_puzzle) {
    new_puzzle_ = new_puzzle;
    Screen::show_time(new_puzzle);
    if (result() != nullptr) {
        const bool waits = app::todays_puzzle_waits(session_.record(), context().daily(), context().dealer,
                                                    context().history);
        const std::string offer =
            new_puzzle ? tr("Puzzle {number} is ready", *new_puzzle) : tr("Play today's puzzle");
        result()->set_next_puzzle(waits ? offer : app::countdown(context().clock()), waits);
        arrange();
    }
}

void Game::arrange_parts(const Regions& regions) {
    boards().arrange(regions.content, regions.unit);
    keyboard().arrange(regions.keys, boards().columns());
}

}  // namespace inkling::gui
