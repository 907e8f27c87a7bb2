#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "inkling/app/history/history.h"
#include "inkling/app/play/game_record.h"
#include "inkling/app/play/requests.h"
#include "inkling/app/words/lexicon.h"

namespace inkling::app {

// Runs one word game: checks each guess, plays it and saves it before the caller can show it.
class Session {
public:
    Session(GameRecord record, std::shared_ptr<const Lexicon> lexicon, History& history, Clock clock);

    // As typed: any case, accents and surrounding spaces. Nothing is returned if it was played.
    std::optional<Refusal> guess(std::string_view text);
    // The note joins the game's hint log.
    void take_hint(std::string_view note = {});
    // If the next guess is one of these, the log gets that note.
    void expect_suggested(std::span<const Word> words, std::string note);
    void give_up();
    // The next game takes it in any case. False if this one cannot: its first guess has fixed its rules, or
    // they do not allow it.
    bool set_difficulty(Difficulty difficulty);

    [[nodiscard]] bool can_hint() const { return !round_.over(); }
    [[nodiscard]] bool can_review() const {
        return round_.over() && round_.turns_used() > 0 && record_.rules.length <= kMaxLength;
    }
    [[nodiscard]] bool can_choose_difficulty() const { return record_.rules.boards == 1; }
    // Whether statistics count it. A puzzle counts only the first time that it is finished.
    [[nodiscard]] bool counts() const;
    // True if a loss would end the player's streak.
    [[nodiscard]] bool streak_at_stake() const;
    [[nodiscard]] Difficulty next_difficulty() const { return next_difficulty_; }
    // What "Play again" asks for.
    [[nodiscard]] GameRequest next_request(bool show_answer) const;

    [[nodiscard]] const GameRecord& record() const { return record_; }
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] const Lexicon& lexicon() const { return *lexicon_; }
    [[nodiscard]] std::shared_ptr<const Lexicon> shared_lexicon() const { return lexicon_; }

private:
    [[nodiscard]] std::optional<Refusal> check(std::u32string_view letters) const;
    void replay();
    void note_adversarys_word();
    void log(std::string_view note);
    void play(const Move& move);

    GameRecord record_;
    std::shared_ptr<const Lexicon> lexicon_;
    History* history_;
    Clock clock_;
    Round round_;
    Difficulty next_difficulty_;
    std::vector<Word> suggested_;
    std::string suggested_note_;
};

}  // namespace inkling::app
