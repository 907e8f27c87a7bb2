#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "inkling/app/history/history.h"
#include "inkling/app/lesson/lesson.h"
#include "inkling/app/words/lexicon.h"

namespace inkling::app {

// Runs a lesson, and saves each move before the caller can show it. A move returns why it was not taken, as a
// sentence for a child, and then costs nothing.
class LessonSession {
public:
    enum class Stage { guessing, word_over, summary };

    // The lexicon is the language's own: a lesson carries its words.
    LessonSession(Lesson lesson, std::shared_ptr<const Lexicon> lexicon, History& history, Clock clock);

    [[nodiscard]] Stage stage() const;

    // As typed: any spelling of the right length, or in Hangman one letter.
    std::optional<std::string> guess(std::string_view text);
    // A letter and its place. Hints give half of a word at most, and never the last that is missing.
    std::optional<std::string> tell_letter();
    // The dictionary's, with a blank for every word of the list.
    std::optional<std::string> tell_meaning();
    // The meaning first if the word has no clue, and then letters.
    std::optional<std::string> hint();
    void skip();
    // From a word that is over to the next, or to the summary.
    void next();
    // From the summary, if a word was missed.
    void play_missed_again();

    // With a blank for the word itself. Empty if the list has none.
    [[nodiscard]] std::string clue() const;
    // What hints have said of this word; each is empty until there is something.
    [[nodiscard]] std::string meaning_told() const;
    [[nodiscard]] std::string letters_told() const;

    // A text about a played word, with a blank for every other word of the list.
    [[nodiscard]] std::string without_other_words(std::string_view text, const Word& played) const;

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    // The last word at the summary.
    [[nodiscard]] int index() const { return lesson_.finished() ? lesson_.current - 1 : lesson_.current; }
    [[nodiscard]] const LessonWord& word() const { return lesson_.words[index()]; }
    [[nodiscard]] const Lexicon& lexicon() const { return *lexicon_; }
    [[nodiscard]] std::shared_ptr<const Lexicon> shared_lexicon() const { return lexicon_; }

    void save();

private:
    [[nodiscard]] std::optional<std::string> check_letter(std::string_view text) const;
    [[nodiscard]] std::optional<std::string> check_word(std::string_view text) const;
    [[nodiscard]] std::optional<int> place_to_tell() const;
    [[nodiscard]] std::string meaning() const;

    Lesson lesson_;
    std::shared_ptr<const Lexicon> lexicon_;
    History* history_;
    Clock clock_;
};

}  // namespace inkling::app
