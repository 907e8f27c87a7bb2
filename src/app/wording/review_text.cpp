#include <algorithm>
#include <cmath>

#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/wording/review.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

// A guess with this much skill is not told what it ignored.
constexpr int kGoodSkill = 80;
// More would be a scolding.
constexpr size_t kMostLessons = 2;

void add_remark_if(bool applies, ReviewedGuess& row, std::string remark) {
    if (applies) {
        row.remarks.push_back(std::move(remark));
    }
}

std::string hinted_remark() {
    return tr("A hint suggested this guess.");
}

std::string kind_verdict(const solver::GuessReview& judged, const CoachedGame& game) {
    using enum GuessVerdict::Standing;
    const GuessVerdict verdict = verdict_on(judged);
    const std::string better = printable(verdict.better.text());
    switch (verdict.standing) {
    case only_word:
    case best:
        return verdict.proved ? tr("The best guess.") : tr("The best guess that the coach found.");
    case missed_only_word:
        return game.coach == CoachKind::everyday ? tr("{word} was the only likely word left.", better)
                                                 : tr("{word} was the only word left.", better);
    case as_good:
        return tr("As good as the coach's {word}.", better);
    case beaten:
        break;
    }
    if (judged.skill >= kGoodSkill) {
        return tr("A good guess, close to the coach's {word}.", better);
    }
    if (std::abs(verdict.saving - 1) < 0.05) {
        return tr("{word} would have saved a whole guess on average.", better);
    }
    return tr("{word} would have saved {saving} guesses on average.", better, fixed(verdict.saving, 2));
}

ReviewedGuess describe_row(const solver::GuessReview& judged, const Clues& earlier, const CoachedGame& game) {
    const auto after = std::ssize(judged.left);
    ReviewedGuess row{.guess = judged.clue.guess,
                      .marks = judged.clue.marks,
                      .counts = tr_n(after, "{before} → {count} word", "{before} → {count} words",
                                     grouped(judged.before), grouped(after)),
                      .spoken_counts = tr_n(after, "{before} to {count} word", "{before} to {count} words",
                                            grouped(judged.before), grouped(after)),
                      .skill = judged.skill,
                      .luck = game.rules.adversary ? std::nullopt : std::optional(judged.luck)};
    const bool won = judged.clue.marks.solved();
    if (won) {
        row.remarks = {judged.long_shot ? tr("A long shot, and it was the word!") : tr("You found it!")};
    } else {
        row.remarks = {kind_verdict(judged, game)};
        row.better = judged.best != row.guess ? std::optional(judged.best) : std::nullopt;
        row.left = {{tr_in("words that still fit", "Left:"), judged.left}};
        add_remark_if(judged.long_shot, row,
                      tr("It fitted, but was a long shot: puzzles seldom use such words."));
    }
    const bool hinted = std::ranges::count(game.hinted_rows, earlier.size()) > 0;
    add_remark_if(hinted, row, hinted_remark());
    // With no earlier clue, the remarks only explain the colours of a doubled letter.
    std::vector<std::string> lessons =
        remarks_on(judged.clue, judged.skill >= kGoodSkill || hinted ? Clues() : earlier);
    lessons.resize(won ? 0 : std::min(lessons.size(), kMostLessons));
    std::ranges::transform(lessons, std::back_inserter(row.remarks), as_sentence);
    return row;
}

ReviewedGuess describe_row(const BoardsGuessReview& judged, int turn, const CoachedGame& game) {
    ReviewedGuess row{.guess = judged.guess};
    const bool hinted = std::ranges::count(game.hinted_rows, turn) > 0;
    for (int board = 0; board < std::ssize(judged.left); ++board) {
        const auto count = std::ssize(judged.left[board].words);
        add_remark_if(count == 0 && game.boards[board].size() == turn + 1, row,
                      tr("You found the word on board {number}!", board + 1));
        if (count > 0) {
            row.left.push_back({tr_n(count, "Board {number}, {count} left:", "Board {number}, {count} left:",
                                     board + 1, grouped(count)),
                                judged.left[board].words});
        }
    }
    if (row.remarks.empty()) {
        row.better = hinted ? std::nullopt : judged.better;
        row.remarks = {row.better ? tr("{word} would have been better.", printable(row.better->text()))
                                  : tr("A good guess.")};
    }
    add_remark_if(hinted, row, hinted_remark());
    return row;
}

}  // namespace

ReviewText describe(const Review& review, const CoachedGame& game) {
    ReviewText text{.coachs_line = review.coachs_line};
    if (!review.boards_rows.empty()) {
        for (const BoardsGuessReview& judged : review.boards_rows) {
            text.rows.push_back(describe_row(judged, static_cast<int>(text.rows.size()), game));
        }
        const auto found = std::ranges::count_if(game.boards, &Clues::solved);
        text.summary =
            tr_n(found, "{count} of {boards} found", "{count} of {boards} found", found, game.boards.size());
        return text;
    }
    Clues earlier;
    double skill = 0;
    double luck = 0;
    for (const solver::GuessReview& judged : review.rows) {
        text.rows.push_back(describe_row(judged, earlier, game));
        earlier.add(judged.clue);
        skill += judged.skill;
        luck += judged.luck;
    }
    const auto mean = [&](double total) { return std::lround(total / earlier.size()); };
    text.summary = game.rules.adversary ? tr("Skill {skill}", mean(skill))
                                        : tr("Skill {skill} · luck {luck}", mean(skill), mean(luck));
    if (!review.coachs_line.empty()) {
        text.line_heading = tr("The coach would have played");
    }
    return text;
}

}  // namespace inkling::app
