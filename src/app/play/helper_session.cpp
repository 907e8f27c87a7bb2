#include "inkling/app/play/helper_session.h"

#include <algorithm>

#include "inkling/app/wording/advice.h"
#include "inkling/app/wording/messages.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

Colour next_colour(Colour colour) {
    switch (colour) {
    case Colour::absent:
        return Colour::present;
    case Colour::present:
        return Colour::correct;
    case Colour::correct:
        break;
    }
    return Colour::absent;
}

// Each unbroken run of squares. One that is shorter than any word is an ornament of the text around.
std::vector<std::u32string> runs_of_squares(std::string_view text) {
    constexpr std::u32string_view kSquares = U"🟩🟨⬛⬜🟧🟦";
    constexpr std::u32string_view kVariationSelectors = U"\uFE0E\uFE0F";
    std::vector<std::u32string> runs(1);
    for (const char32_t character : from_utf8(text)) {
        if (kSquares.find(character) != std::u32string_view::npos) {
            runs.back() += character;
        } else if (!runs.back().empty() && kVariationSelectors.find(character) == std::u32string_view::npos) {
            runs.emplace_back();
        }
    }
    std::erase_if(runs, [](const std::u32string& run) { return std::ssize(run) < kMinLength; });
    return runs;
}

}  // namespace

HelperSession::HelperSession(const std::filesystem::path& root, GameRequest request)
    : lexicon_(std::make_shared<const Lexicon>(root, request.sources())) {
    const std::vector<int> lengths = lexicon_->lengths();
    if (!request.length && !lengths.empty() && std::ranges::count(lengths, kDefaultLength) == 0) {
        request.length = lengths.front();
    }
    rules_ = request.rules();
    std::ignore = lexicon_->secrets(rules_.length);
}

bool HelperSession::solved() const {
    return std::ranges::any_of(rows_, [](const Clue& row) { return row.marks.solved(); });
}

std::optional<std::string> HelperSession::no_room() const {
    if (solved()) {
        return tr("The word is found. Backspace takes a row back.");
    }
    if (rows_used() == rules_.turns) {
        return tr("Every row is used. Backspace takes one back.");
    }
    return std::nullopt;
}

std::optional<std::string> HelperSession::add(std::string_view text) {
    if (auto refusal = no_room()) {
        return refusal;
    }
    const std::u32string letters = lexicon_->alphabet().fold(trimmed(text));
    if (std::ssize(letters) < rules_.length) {
        return tr("Not enough letters: this row has {typed} of {length}", letters.size(), rules_.length);
    }
    if (std::ssize(letters) > rules_.length) {
        return refusal_text({Refusal::Reason::too_long});
    }
    if (!lexicon_->alphabet().contains(letters)) {
        return refusal_text({Refusal::Reason::not_letters});
    }
    rows_.push_back({Word(letters), pasted(rows_used()).value_or(Pattern(0, rules_.length))});
    return std::nullopt;
}

std::optional<std::string> HelperSession::step(TilePlace tile) {
    if (tile.row < 0 || tile.row >= rows_used()) {
        return tr("Type a guess and press Enter, then colour its tiles");
    }
    if (tile.place < 0 || tile.place >= rules_.length) {
        return tr_n(rules_.length, "A row has only {count} tile", "A row has only {count} tiles",
                    rules_.length);
    }
    Pattern& marks = rows_[tile.row].marks;
    Pattern stepped;
    for (int place = 0; place < rules_.length; ++place) {
        stepped.push_back(place == tile.place ? next_colour(marks[place]) : marks[place]);
    }
    marks = stepped;
    if (pasted(tile.row)) {
        pasted_[tile.row] = stepped;
    }
    return std::nullopt;
}

void HelperSession::take_back() {
    if (rows_.empty()) {
        pasted_.clear();
    } else {
        rows_.pop_back();
    }
    suggested_.resize(rows_.size());
}

std::optional<std::string> HelperSession::mismatch(const std::vector<Pattern>& colours) const {
    const int count = static_cast<int>(colours.size());
    if (count == 0) {
        return tr("There are no coloured squares to paste. Copy the game's result first.");
    }
    if (std::any_of(colours.begin(), colours.end() - 1, [](const Pattern& row) { return row.solved(); })) {
        return tr("The pasted rows go on after a win. Copy the result of one game on one board.");
    }
    if (count > rules_.turns) {
        return tr_n(count, "The result has {count} row, but the board has only {turns}",
                    "The result has {count} rows, but the board has only {turns}", count, rules_.turns);
    }
    if (count < rows_used()) {
        return tr_n(count, "The result has only {count} row, but you have typed {typed}",
                    "The result has only {count} rows, but you have typed {typed}", count, rows_used());
    }
    return std::nullopt;
}

std::optional<std::string> HelperSession::paste(std::string_view text) {
    std::vector<Pattern> colours;
    for (const std::u32string& run : runs_of_squares(text)) {
        const auto marks = std::ssize(run) == rules_.length ? Pattern::parse(to_utf8(run)) : std::nullopt;
        if (!marks) {
            return tr_n(std::ssize(run), "Row {row} of the result has {count} square, but needs {length}",
                        "Row {row} of the result has {count} squares, but needs {length}", colours.size() + 1,
                        run.size(), rules_.length);
        }
        colours.push_back(*marks);
    }
    if (auto refusal = mismatch(colours)) {
        return refusal;
    }
    pasted_ = std::move(colours);
    for (int row = 0; row < rows_used(); ++row) {
        rows_[row].marks = pasted_[row];
    }
    return std::nullopt;
}

void HelperSession::clear() {
    rows_.clear();
    pasted_.clear();
    suggested_.clear();
}

void HelperSession::note_suggestion(const Word& word) {
    suggested_.resize(rows_.size());
    suggested_.push_back(word);
}

std::optional<Pattern> HelperSession::pasted(int row) const {
    return row < std::ssize(pasted_) ? std::optional(pasted_[row]) : std::nullopt;
}

Clues HelperSession::clues() const {
    Clues all;
    for (const Clue& row : rows_) {
        all.add(row);
    }
    return all;
}

CoachedGame HelperSession::coached(CoachKind coach) const {
    CoachedGame game{.lexicon = lexicon_, .coach = coach, .rules = rules_, .boards = {Clues()}};
    for (int row = 0; row < rows_used() && game.secrets.empty(); ++row) {
        game.boards.front().add(rows_[row]);
        if (row < std::ssize(suggested_) && suggested_[row] == rows_[row].guess) {
            game.hinted_rows.push_back(row);
        }
        if (rows_[row].marks.solved()) {
            game.secrets = {rows_[row].guess};
        }
    }
    return game;
}

HelperStatus HelperSession::status(CoachKind coach) const {
    using Stage = HelperStatus::Stage;
    if (const auto clash = find_clash(clues())) {
        return {.stage = Stage::clash,
                .heading = tr("These marks clash"),
                .details = {tr("No word could get them: {cause}.", clash->cause),
                            tr("Check the tiles marked ! against your game, and click one to change it.")},
                .clashing = clash->tiles};
    }
    if (solved()) {
        return {.stage = Stage::solved, .heading = tr("The word is found")};
    }
    HelperStatus status;
    try {
        status.fitting = fitting_words(coached(coach));
    } catch (const Error& error) {
        std::string cause = as_sentence(error.what());
        // The exact coach's own error is written for a command line.
        if (coach == CoachKind::exact) {
            const HelperStatus wider = this->status(CoachKind::everyday);
            cause = wider.stage == Stage::no_word ? wider.details.front()
                                                  : tr("None of Inkling's secrets fits, but other words do. "
                                                       "The everyday coach knows them.");
        }
        return {.stage = Stage::no_word,
                .heading = tr("No word fits"),
                .details = {cause, tr("Check each letter and colour against your game.")}};
    }
    status.heading = fit_heading(status.fitting);
    status.details = fit_details(status.fitting);
    if (rows_used() == rules_.turns) {
        status.stage = Stage::out_of_turns;
        status.details.push_back(tr("No turn is left for another guess."));
    }
    return status;
}

}  // namespace inkling::app
