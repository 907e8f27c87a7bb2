#include "inkling/app/lesson/lesson.h"

#include <memory>

namespace inkling::app {

std::optional<int> Lesson::team_of(int index) const {
    return rules.teams.empty() ? std::nullopt : std::optional(index % static_cast<int>(rules.teams.size()));
}

Round Lesson::round(int index) const {
    const LessonWord& played = words.at(index);
    Round game({.length = played.word.size(), .turns = rules.tries, .any_guess = true}, {&played.word, 1});
    for (const Word& guess : played.guesses) {
        game.play({Move::Kind::guess, guess});
    }
    if (played.skipped) {
        game.play({Move::Kind::give_up});
    }
    return game;
}

Hangman Lesson::hangman(int index) const {
    auto keeper = std::make_unique<InteractiveKeeper>();
    keeper->offer(words.at(index).word);
    std::u32string letters;
    for (const Word& guess : words.at(index).guesses) {
        letters += guess[0];
    }
    Hangman game(std::make_unique<SimpleGuesser>(letters), std::move(keeper), rules.tries);
    while (game.step()) {
    }
    return game;
}

Clues Lesson::clues(int index) const {
    return rules.hangman ? hangman(index).view().clues : round(index).boards().front().clues;
}

Outcome Lesson::outcome(int index) const {
    if (words.at(index).skipped) {
        return Outcome::lost;
    }
    return rules.hangman ? hangman(index).outcome() : round(index).outcome();
}

int Lesson::tries_left(int index) const {
    return rules.tries - (rules.hangman ? hangman(index).misses() : round(index).turns_used());
}

int Lesson::points(int index) const {
    return outcome(index) == Outcome::won ? tries_left(index) + 1 : 0;
}

std::vector<TeamScore> team_scores(const Lesson& lesson) {
    std::vector<TeamScore> scores;
    scores.reserve(lesson.rules.teams.size());
    for (const std::string& name : lesson.rules.teams) {
        scores.push_back({name});
    }
    for (int index = 0; index <= lesson.current && index < lesson.size(); ++index) {
        const auto team = lesson.team_of(index);
        if (team && lesson.outcome(index) != Outcome::playing) {
            const int points = lesson.points(index);
            TeamScore& score = scores[*team];
            score.points += points;
            score.found += points > 0 ? 1 : 0;
            ++score.played;
        }
    }
    return scores;
}

std::vector<LessonWord> missed_words(const Lesson& lesson) {
    std::vector<LessonWord> missed;
    for (int index = 0; index <= lesson.current && index < lesson.size(); ++index) {
        if (lesson.outcome(index) == Outcome::lost) {
            const LessonWord& played = lesson.words[index];
            missed.push_back({played.word, played.spelling, played.clue});
        }
    }
    return missed;
}

}  // namespace inkling::app
