#include "inkling/cli/text/coach_text.h"

#include <algorithm>

#include "inkling/app/wording/advice.h"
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

std::string some_of(std::span<const Word> words) {
    return words.size() <= kMostListed ? spaced(words) : spaced(words.first(kFewListed)) + " …";
}

std::string scored_row(const Clue& clue, int skill, int luck, Style style) {
    const std::string marked = row_text(clue, style);
    return style == Style::sentences ? tr("{word}: {marks}. Skill {skill}, luck {luck}.",
                                          printable(clue.guess.text()), marked, skill, luck)
                                     : marked + "   " + tr("skill {skill:>2}   luck {luck:>2}", skill, luck);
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

Lines hint_text(const app::Advice& advice) {
    const solver::Suggestion& best = advice.suggestions.front();
    return {words_left(advice.boards.front().words),
            with_certainty(tr("Best guess: {word}", printable(best.word.text())), advice.proved),
            tr("Guesses to go, that one included: {guesses} on average", app::fixed(best.expected, 2))};
}

Lines fitting_text(const app::Advice& advice) {
    Lines lines = app::fit_details(advice.boards);
    if (advice.boards.size() == 1) {
        lines.insert(lines.begin(), app::fit_heading(advice.boards));
    }
    auto line = lines.begin();
    for (const app::FittingWords& board : advice.boards) {
        if (!board.solved) {
            *line++ += ": " + some_of(board.words);
        }
    }
    return lines;
}

Lines suggestions_text(const app::Advice& advice, const app::CoachedGame& game) {
    Lines lines;
    for (const app::SuggestionText& suggestion : app::describe(advice, game)) {
        lines.push_back(fmt::format(
            "  {}  {}{}", printable(suggestion.word.text()),
            suggestion.outlook.empty() ? "" : app::as_sentence(suggestion.outlook) + " ", suggestion.reason));
    }
    lines.push_back(app::standing_text(advice, game, true));
    return lines;
}

Lines review_text(const app::ReviewText& review, Style style) {
    Lines lines;
    for (const app::ReviewedGuess& row : review.rows) {
        lines.push_back(row.marks && row.skill && row.luck
                            ? scored_row({row.guess, *row.marks}, *row.skill, *row.luck, style)
                            : printable(row.guess.text()));
        for (const std::string& remark : row.remarks) {
            lines.push_back("  " + printable(remark));
        }
        for (const app::WordsLeft& left : row.left) {
            lines.push_back(fmt::format(
                "  {}{} {}",
                row.counts.empty()
                    ? ""
                    : app::as_sentence(style == Style::sentences ? row.spoken_counts : row.counts) + " ",
                left.caption, some_of(left.words)));
        }
    }
    lines.insert(lines.end(), {"", review.summary});
    std::vector<Word> line;
    std::ranges::transform(review.coachs_line, std::back_inserter(line), &Clue::guess);
    if (!line.empty()) {
        lines.push_back(review.line_heading + ": " + spaced(line));
    }
    return lines;
}

Lines review_text(std::span<const solver::GuessReview> rows, Style style) {
    Lines lines;
    Clues earlier;
    for (const solver::GuessReview& row : rows) {
        lines.push_back(scored_row(row.clue, row.skill, row.luck, style));
        Lines notes = app::remarks_on(row.clue, earlier);
        notes.insert(notes.begin(), app::verdict_text(app::verdict_on(row)));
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
