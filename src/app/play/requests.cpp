#include "inkling/app/play/requests.h"

#include "inkling/core/base/error.h"

namespace inkling::app {

Rules GameRequest::rules() const {
    Rules rules{.length = length.value_or(kDefaultLength),
                .boards = boards.value_or(1),
                .difficulty = difficulty.value_or(Difficulty::normal),
                .adversary = kind == GameKind::adversary,
                .any_guess = any_guess};
    rules.turns = turns.value_or(rules.usual_turns());
    if (const auto fault = rules.fault()) {
        throw UsageError(*fault);
    }
    return rules;
}

GameRequest same_again(const GameRecord& game) {
    // Only an own list has more words as long as a long secret.
    const bool keeps_length =
        !game.any_length && (game.rules.length <= kMaxLength || !game.sources.words.empty());
    return {.kind = game.rules.adversary ? GameKind::adversary : GameKind::practice,
            .length = keeps_length ? std::optional(game.rules.length) : std::nullopt,
            .turns = game.rules.turns,
            .boards = game.rules.boards,
            .difficulty = game.rules.difficulty,
            .vocabulary = game.vocabulary,
            .any_guess = game.rules.any_guess,
            .language = game.sources.language,
            .words = game.sources.words,
            .guesses = game.sources.guesses,
            .column = game.sources.column};
}

HangmanChoices same_again(HangmanChoices choices) {
    // The first word is known by now, so a keeper who gave it with --secret types the next.
    if (!choices.words.secrets.empty()) {
        choices.words.secrets.clear();
        choices.players.keeper = PlayerKind::interactive;
    }
    return choices;
}

}  // namespace inkling::app
