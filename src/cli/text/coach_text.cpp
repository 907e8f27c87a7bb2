#include "inkling/cli/text/coach_text.h"

#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/cli/text/board_text.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::cli {
namespace {

// "3 words left: CAUSE PAUSE LAPSE", with only the first few of many.
std::string words_left(std::span<const Word> words) {
    constexpr size_t kMostListed = 10;
    const std::string count = app::word_count(std::ssize(words));
    return words.size() <= kMostListed
               ? tr("{} left: {}", count, spaced(words))
               : tr("{} left, among them {}", count, spaced(words.first(kMostListed - 2)));
}

std::string certainty(bool proved) {
    return proved ? tr("proved") : tr("the best found, not proved");
}

std::string comparison(const solver::GuessReview& row) {
    if (row.best == row.clue.guess || row.lost <= 0) {
        return row.proved ? tr("No guess was better") : tr("No better guess was found");
    }
    return tr("{} would save {:.2f} guesses on average ({})", printable(row.best.text()), row.lost,
              certainty(row.proved));
}

}  // namespace

std::string spaced(std::span<const Word> words) {
    std::string text;
    for (const Word& word : words) {
        text += (text.empty() ? "" : " ") + word.text();
    }
    return printable(text);
}

Lines hint_text(const solver::Hint& hint) {
    return {words_left(hint.words),
            tr("Best guess: {} ({})", printable(hint.best.text()), certainty(hint.proved)),
            tr("Guesses to go, that one included: {:.2f} on average", hint.expected)};
}

Lines review_text(std::span<const solver::GuessReview> rows, Style style) {
    Lines lines;
    Clues earlier;
    for (const solver::GuessReview& row : rows) {
        const std::string marked = row_text(row.clue, style);
        lines.push_back(style == Style::sentences
                            ? tr("{}: {}. Skill {}, luck {}.", printable(row.clue.guess.text()), marked,
                                 row.skill, row.luck)
                            : tr("{}   skill {:>2}   luck {:>2}", marked, row.skill, row.luck));
        Lines notes = app::remarks_on(row.clue, earlier);
        notes.insert(notes.begin(), comparison(row));
        if (!row.clue.marks.solved()) {
            notes.push_back(tr("Of {}, {}", app::grouped(row.before), words_left(row.left)));
        }
        for (const std::string& note : notes) {
            lines.push_back("  " + printable(note));
        }
        earlier.add(row.clue);
    }
    return lines;
}

Lines solution_text(const solver::Solution& solution, int turns) {
    const std::string words = app::word_count(solution.words);
    if (!solution.solvable && solution.proved) {
        return {tr("No strategy wins all {} by turn {} (proved)", words, turns)};
    }
    if (!solution.solvable) {
        return {tr("Opener: {}", printable(solution.best.text())),
                tr("Its strategy does not win all {} by turn {} ({})", words, turns, certainty(false))};
    }
    return {
        tr("Opener: {}", printable(solution.best.text())),
        tr("Total guesses for {}: {} ({})", words, app::grouped(solution.total), certainty(solution.proved)),
        tr("Per word: {:.4f} on average, {} at worst", static_cast<double>(solution.total) / solution.words,
           solution.worst)};
}

}  // namespace inkling::cli
