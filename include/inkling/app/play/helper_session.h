#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "inkling/app/coach/advice.h"
#include "inkling/app/play/requests.h"
#include "inkling/core/rules/clash.h"

namespace inkling::app {

// What the Helper makes of its rows, without a search.
struct HelperStatus {
    enum class Stage { open, clash, no_word, out_of_turns, solved };

    Stage stage = Stage::open;
    std::string heading;
    std::vector<std::string> details;
    std::vector<FittingWords> fitting;  // one board, or none
    std::vector<TilePlace> clashing;
};

// A game that is being played somewhere else: the player gives both the guesses and their marks. It is
// neither stored nor counted. A change that returns a sentence was refused, and changed nothing.
class HelperSession {
public:
    // Takes the request's lists, length, turns and difficulty. Throws Error if the lists have no such words.
    HelperSession(const std::filesystem::path& root, GameRequest request);

    // Any letters. Their tiles are absent, unless colours were pasted for that row.
    std::optional<std::string> add(std::string_view text);
    // To the next of absent, present and correct.
    std::optional<std::string> step(TilePlace tile);
    // Removes the last row, and keeps its pasted colours for the next word. Without a row it drops those.
    void take_back();
    // Colours the rows from the squares in a shared result, whatever text is around them.
    std::optional<std::string> paste(std::string_view text);
    void clear();
    // The player took this suggestion for the next row, which a review then says.
    void note_suggestion(const Word& word);

    [[nodiscard]] const std::vector<Clue>& rows() const { return rows_; }
    [[nodiscard]] int rows_used() const { return static_cast<int>(rows_.size()); }
    [[nodiscard]] std::optional<Pattern> pasted(int row) const;
    [[nodiscard]] Clues clues() const;
    // Why no row can be added, if so.
    [[nodiscard]] std::optional<std::string> no_room() const;
    [[nodiscard]] HelperStatus status(CoachKind coach) const;
    // Up to the first row that is all correct, which is then the secret.
    [[nodiscard]] CoachedGame coached(CoachKind coach) const;

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Lexicon& lexicon() const { return *lexicon_; }
    [[nodiscard]] std::shared_ptr<const Lexicon> shared_lexicon() const { return lexicon_; }

private:
    [[nodiscard]] bool solved() const;
    [[nodiscard]] std::optional<std::string> mismatch(const std::vector<Pattern>& colours) const;

    std::shared_ptr<const Lexicon> lexicon_;
    Rules rules_;
    std::vector<Clue> rows_;
    std::vector<Pattern> pasted_;
    std::vector<Word> suggested_;  // by row, and empty where none was taken
};

}  // namespace inkling::app
