#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "inkling/app/system/clock.h"
#include "inkling/core/hangman/hangman.h"
#include "inkling/core/rules/round.h"

namespace inkling::app {

constexpr int kMostTeams = 6;
constexpr int kMostLessonWords = 5000;

struct LessonRules {
    bool hangman = false;
    int tries = Rules().turns;  // guesses for each word, or Hangman's misses
    bool shuffle = false;
    std::optional<std::uint64_t> seed;
    std::vector<std::string> teams;

    bool operator==(const LessonRules&) const = default;
};

// One word of a lesson, and all that was done with it.
struct LessonWord {
    Word word;
    std::string spelling;
    std::string clue;           // as the list has it, so it may hold the word
    std::vector<Word> guesses;  // in Hangman, of one letter each
    std::vector<int> places_told;
    bool meaning_told = false;
    bool skipped = false;

    [[nodiscard]] bool begun() const {
        return !guesses.empty() || !places_told.empty() || meaning_told || skipped;
    }

    bool operator==(const LessonWord&) const = default;
};

// All that is stored of a lesson. It needs its file no more, and its scores follow from replaying it.
struct Lesson {
    std::string id;
    std::filesystem::path file;
    std::string language = "en";  // a built-in language's code, or the path of a language folder
    std::string column;
    LessonRules rules;
    std::vector<Word> list;         // every word of the file
    std::vector<LessonWord> words;  // in the order of play
    bool missed_only = false;       // it plays what an earlier one missed
    int current = 0;                // past the last word at the summary
    Instant played_at;

    [[nodiscard]] int size() const { return static_cast<int>(words.size()); }
    [[nodiscard]] bool begun() const { return current > 0 || words.front().begun(); }
    [[nodiscard]] bool finished() const { return current == size(); }
    // Whose turn that word is.
    [[nodiscard]] std::optional<int> team_of(int index) const;

    // That word's game so far, whichever of the two the rules choose.
    [[nodiscard]] Round round(int index) const;
    [[nodiscard]] Hangman hangman(int index) const;
    // The marks of either.
    [[nodiscard]] Clues clues(int index) const;
    [[nodiscard]] Outcome outcome(int index) const;
    [[nodiscard]] int tries_left(int index) const;
    // The tries left plus one, if it was found.
    [[nodiscard]] int points(int index) const;

    bool operator==(const Lesson&) const = default;
};

struct TeamScore {
    std::string name;
    int points = 0;
    int found = 0;
    int played = 0;
};

// In the order of their turns.
std::vector<TeamScore> team_scores(const Lesson& lesson);
// The words that were lost or skipped, each ready to be played afresh.
std::vector<LessonWord> missed_words(const Lesson& lesson);

}  // namespace inkling::app
