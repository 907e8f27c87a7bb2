#include "inkling/app/lesson/lesson_session.h"

#include <algorithm>

#include "inkling/app/coach/masking.h"
#include "inkling/app/history/lessons.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/words/word_files.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

std::string word_is_done() {
    return tr("This word is done.");
}

}  // namespace

LessonSession::LessonSession(Lesson lesson, std::shared_ptr<const Lexicon> lexicon, History& history,
                             Clock clock)
    : lesson_(std::move(lesson)),
      lexicon_(std::move(lexicon)),
      history_(&history),
      clock_(std::move(clock)) {}

LessonSession::Stage LessonSession::stage() const {
    if (lesson_.finished()) {
        return Stage::summary;
    }
    return lesson_.outcome(index()) == Outcome::playing ? Stage::guessing : Stage::word_over;
}

void LessonSession::save() {
    lesson_.played_at = clock_();
    save_lesson(*history_, lesson_);
}

std::optional<std::string> LessonSession::check_letter(std::string_view text) const {
    const std::u32string letters = lexicon_->alphabet().fold(text);
    // ß folds to SS, which is still one letter to look for.
    if (composed(text).size() != 1 || letters.empty() || letters.front() != letters.back()) {
        return tr("Try one letter at a time.");
    }
    if (lesson_.hangman(index()).view().guessed(letters.front())) {
        return tr("You have tried {letter}. Pick another letter.", to_utf8(letters.front()));
    }
    return std::nullopt;
}

std::optional<std::string> LessonSession::check_word(std::string_view text) const {
    const auto typed = std::ssize(lexicon_->alphabet().fold(text));
    const int length = word().word.size();
    if (typed == length) {
        return std::nullopt;
    }
    return typed == 0
               ? tr_n(length, "Type a word of {count} letter.", "Type a word of {count} letters.", length)
               : tr_n(length, "This word has {count} letter, and you have {typed}. Try again!",
                      "This word has {count} letters, and you have {typed}. Try again!", length, typed);
}

std::optional<std::string> LessonSession::guess(std::string_view text) {
    if (stage() != Stage::guessing) {
        return word_is_done();
    }
    text = trimmed(text);
    const std::u32string letters = lexicon_->alphabet().fold(text);
    if (!lexicon_->alphabet().contains(letters)) {
        return tr("Use letters only, please.");
    }
    if (auto refusal = lesson_.rules.hangman ? check_letter(text) : check_word(text)) {
        return refusal;
    }
    lesson_.words[index()].guesses.emplace_back(lesson_.rules.hangman ? letters.substr(0, 1) : letters);
    save();
    return std::nullopt;
}

std::optional<int> LessonSession::place_to_tell() const {
    const Word& secret = word().word;
    const std::vector<int>& told = word().places_told;
    const Clues clues = lesson_.clues(index());
    // In Hangman one letter fills all its places.
    const auto same = [&](int place, int other) {
        return lesson_.rules.hangman ? secret[place] == secret[other] : place == other;
    };
    std::vector<int> unknown;
    for (int place = 0; place < secret.size(); ++place) {
        const auto covers = [&](int other) { return same(place, other); };
        if (!clues.placed(place) && std::ranges::none_of(told, covers) &&
            std::ranges::none_of(unknown, covers)) {
            unknown.push_back(place);
        }
    }
    return unknown.size() > 1 && std::ssize(told) < secret.size() / 2 ? std::optional(unknown.front())
                                                                      : std::nullopt;
}

std::optional<std::string> LessonSession::tell_letter() {
    if (stage() != Stage::guessing) {
        return word_is_done();
    }
    const auto place = place_to_tell();
    if (!place) {
        return tr("That is all I can tell you. You can do it!");
    }
    lesson_.words[index()].places_told.push_back(*place);
    save();
    return std::nullopt;
}

std::string LessonSession::meaning() const {
    try {
        const std::vector<Sense> senses = define(lexicon_->language(), word().word).senses;
        if (!senses.empty()) {
            const Alphabet& alphabet = lexicon_->alphabet();
            return printable(
                without_words(masked(senses.front().meaning, word().word, alphabet), lesson_.list, alphabet));
        }
    } catch (const Error&) {
        // A letter is still to be had.
    }
    return {};
}

std::optional<std::string> LessonSession::tell_meaning() {
    if (stage() != Stage::guessing) {
        return word_is_done();
    }
    if (meaning().empty()) {
        return tr("I have no meaning for this one. Ask for a letter!");
    }
    lesson_.words[index()].meaning_told = true;
    save();
    return std::nullopt;
}

std::optional<std::string> LessonSession::hint() {
    const bool meaning_is_next = word().clue.empty() || !place_to_tell();
    return meaning_is_next && !word().meaning_told && !meaning().empty() ? tell_meaning() : tell_letter();
}

std::string LessonSession::clue() const {
    return without_words(word().clue, {&word().word, 1}, lexicon_->alphabet());
}

std::string LessonSession::meaning_told() const {
    return word().meaning_told ? meaning() : "";
}

std::string LessonSession::letters_told() const {
    const std::vector<int>& told = word().places_told;
    const Word& secret = word().word;
    if (told.empty()) {
        return {};
    }
    if (told.size() == 1) {
        std::string sentence =
            tr("The {place} letter is {letter}.", ordinal(told.front()), to_utf8(secret[told.front()]));
        // THE and LETTER are on spelling lists too.
        if (without_words(sentence, lesson_.list, lexicon_->alphabet()) == sentence) {
            return sentence;
        }
    }
    std::u32string pattern;
    for (int place = 0; place < secret.size(); ++place) {
        pattern += {std::ranges::count(told, place) > 0 ? secret[place] : U'_', U' '};
    }
    return std::string(trimmed(to_utf8(pattern)));
}

std::string LessonSession::without_other_words(std::string_view text, const Word& played) const {
    std::vector<Word> others = lesson_.list;
    std::erase(others, played);
    return without_words(text, others, lexicon_->alphabet());
}

void LessonSession::skip() {
    if (stage() == Stage::guessing) {
        lesson_.words[index()].skipped = true;
        save();
    }
}

void LessonSession::next() {
    if (stage() == Stage::word_over) {
        ++lesson_.current;
        save();
    }
}

void LessonSession::play_missed_again() {
    std::vector<LessonWord> missed = missed_words(lesson_);
    if (stage() == Stage::summary && !missed.empty()) {
        // Under an id of its own, so that the summary is kept.
        lesson_.id += "+";
        lesson_.words = std::move(missed);
        lesson_.missed_only = true;
        lesson_.current = 0;
        save();
    }
}

}  // namespace inkling::app
