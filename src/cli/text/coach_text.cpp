#include "inkling/cli/text/coach_text.h"

#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/wording/review.h"
#include "inkling/cli/text/board_text.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::cli {
namespace {

// Only the first few of many words are named.
constexpr size_t kMostListed = 10;
constexpr size_t kFewListed = kMostListed - 2;

std::string words_left(std::span<const Word> words) {
    const auto count = std::ssize(words);
    return words.size() <= kMostListed ? tr_n(count, "{count} word left: {words}",
                                              "{count} words left: {words}", count, spaced(words))
                                       : tr_n(count, "{count} word left, among them {words}",
                                              "{count} words left, among them {words}", app::grouped(count),
                                              spaced(words.first(kFewListed)));
}

std::string words_left_of(int before, std::span<const Word> words) {
    const auto count = std::ssize(words);
    return words.size() <= kMostListed
               ? tr_n(count, "Of {before}, {count} word left: {words}",
                      "Of {before}, {count} words left: {words}", app::grouped(before), count, spaced(words))
               : tr_n(count, "Of {before}, {count} word left, among them {words}",
                      "Of {before}, {count} words left, among them {words}", app::grouped(before),
                      app::grouped(count), spaced(words.first(kFewListed)));
}

std::string with_certainty(const std::string& claim, bool proved) {
    return proved ? tr("{claim} (proved)", claim) : tr("{claim} (the best found, not proved)", claim);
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
            with_certainty(tr("Best guess: {word}", printable(hint.best.text())), hint.proved),
            tr("Guesses to go, that one included: {guesses} on average", app::fixed(hint.expected, 2))};
}

Lines review_text(std::span<const solver::GuessReview> rows, Style style) {
    Lines lines;
    Clues earlier;
    for (const solver::GuessReview& row : rows) {
        const std::string marked = row_text(row.clue, style);
        lines.push_back(style == Style::sentences
                            ? tr("{word}: {marks}. Skill {skill}, luck {luck}.",
                                 printable(row.clue.guess.text()), marked, row.skill, row.luck)
                            : marked + "   " + tr("skill {skill:>2}   luck {luck:>2}", row.skill, row.luck));
        Lines notes = app::remarks_on(row.clue, earlier);
        notes.insert(notes.begin(), app::long_text(app::verdict_on(row)));
        if (!row.clue.marks.solved()) {
            notes.push_back(words_left_of(row.before, row.left));
        }
        for (const std::string& note : notes) {
            lines.push_back("  " + printable(note));
        }
        earlier.add(row.clue);
    }
    return lines;
}

Lines solution_text(const solver::Solution& solution, int turns) {
    const std::string words = app::grouped(solution.words);
    if (!solution.solvable && solution.proved) {
        return {with_certainty(tr_n(solution.words, "No strategy wins all {count} word by turn {turn}",
                                    "No strategy wins all {count} words by turn {turn}", words, turns),
                               true)};
    }
    const std::string opener = tr("Opener: {word}", printable(solution.best.text()));
    if (!solution.solvable) {
        return {opener, with_certainty(
                            tr_n(solution.words, "Its strategy does not win all {count} word by turn {turn}",
                                 "Its strategy does not win all {count} words by turn {turn}", words, turns),
                            false)};
    }
    return {
        opener,
        with_certainty(tr_n(solution.words, "Total guesses for {count} word: {total}",
                            "Total guesses for {count} words: {total}", words, app::grouped(solution.total)),
                       solution.proved),
        tr("Per word: {average} on average, {worst} at worst",
           app::fixed(static_cast<double>(solution.total) / solution.words, 4), solution.worst)};
}

}  // namespace inkling::cli
