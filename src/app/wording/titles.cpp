#include "inkling/app/wording/titles.h"

#include <fmt/ranges.h>

#include <set>

#include "inkling/app/play/hangman_session.h"
#include "inkling/app/play/session.h"
#include "inkling/app/wording/messages.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

// Boards that share a secret are solved together.
int words_to_find(const Round& round) {
    std::set<std::string> secrets;
    for (const Board& board : round.boards()) {
        if (!board.clues.solved()) {
            secrets.insert(board.keeper.secret().text());
        }
    }
    return static_cast<int>(secrets.size());
}

std::optional<std::string> puzzle_day(const GameRecord& game, Date today) {
    // Beyond that, a puzzle's date is past the years that the calendar can count.
    constexpr int kLastDatedPuzzle = 1'000'000;
    if (!game.number || *game.number > kLastDatedPuzzle) {
        return std::nullopt;
    }
    return long_date(puzzle_date(*game.number), today);
}

std::string against(PlayerKind keeper, const std::string& person, const std::string& simple,
                    const std::string& clever) {
    switch (keeper) {
    case PlayerKind::interactive:
        return person;
    case PlayerKind::simple:
        return simple;
    case PlayerKind::clever:
        break;
    }
    return clever;
}

std::string pairing(PlayerKind guesser, PlayerKind keeper) {
    switch (guesser) {
    case PlayerKind::interactive:
        return against(keeper, tr("You against a friend"), tr("You against the simple keeper"),
                       tr("You against the clever keeper"));
    case PlayerKind::simple:
        return against(keeper, tr("The simple guesser against you"),
                       tr("The simple guesser against the simple keeper"),
                       tr("The simple guesser against the clever keeper"));
    case PlayerKind::clever:
        break;
    }
    return against(keeper, tr("The clever guesser against you"),
                   tr("The clever guesser against the simple keeper"),
                   tr("The clever guesser against the clever keeper"));
}

}  // namespace

std::string letter_count(int letters) {
    return tr_n(letters, "{count} letter", "{count} letters", letters);
}

std::string board_count(int boards) {
    return tr_n(boards, "{count} board", "{count} boards", boards);
}

std::string game_title(const GameRecord& game) {
    switch (game.kind) {
    case GameKind::numbered:
        return tr("Puzzle {number}", game.number.value_or(0));
    case GameKind::practice:
        return tr_in("kind of game", "Practice");
    case GameKind::custom:
        return tr("Custom word");
    case GameKind::challenge:
        return tr_in("kind of game", "Challenge");
    case GameKind::adversary:
        break;
    }
    return tr_in("kind of game", "Adversary");
}

std::vector<std::string> game_traits(const GameRecord& game) {
    std::vector<std::string> traits;
    const auto add_if = [&](bool applies, std::string trait) {
        if (applies) {
            traits.push_back(std::move(trait));
        }
    };
    add_if(!game.list_id.list.empty(), printable(game.list_id.list));
    add_if(game.rules.boards > 1, board_count(game.rules.boards));
    add_if(game.rules.difficulty == Difficulty::hard, tr("hard mode"));
    add_if(game.rules.difficulty == Difficulty::ultra, tr("ultra mode"));
    add_if(game.vocabulary == Vocabulary::common, tr("common words"));
    add_if(game.vocabulary == Vocabulary::rare, tr("rare words"));
    add_if(game.vocabulary == Vocabulary::children, tr("children's words"));
    add_if(game.rules.any_guess, tr("any guess"));
    add_if(game.ahead_of_time(), tr("not counted before its day"));
    return traits;
}

bool out_of_reach(const Round& round) {
    return !round.over() && words_to_find(round) > round.rules().turns - round.turns_used();
}

std::vector<std::string> progress_details(const Round& round) {
    if (round.rules().boards == 1 || round.over()) {
        return {};
    }
    const int words = words_to_find(round);
    std::vector details{tr("Guess {number} of {turns}", round.turns_used() + 1, round.rules().turns),
                        tr_n(words, "{count} word to find", "{count} words to find", words)};
    if (out_of_reach(round)) {
        details.push_back(tr("too few guesses left to win"));
    }
    return details;
}

std::string title_line(const GameRecord& game, Date today) {
    const auto day = game.ahead_of_time() ? std::nullopt : puzzle_day(game, today);
    std::vector<std::string> traits = game_traits(game);
    traits.insert(traits.begin(), letter_count(game.rules.length));
    return fmt::format("{}{}: {}", game_title(game), day ? ", " + *day : "", fmt::join(traits, ", "));
}

std::vector<std::string> title_details(const Session& session, Date today, bool saving) {
    const GameRecord& game = session.record();
    std::vector<std::string> details{puzzle_day(game, today).value_or(letter_count(game.rules.length))};
    if (game.list_id.language != ListId().language) {
        details.push_back(printable(session.lexicon().language().name));
    }
    for (std::string& trait : game_traits(game)) {
        details.push_back(std::move(trait));
    }
    if (game.rules.adversary) {
        details.push_back(tr("the word dodges your guesses"));
    } else if (!session.counts() && !game.ahead_of_time()) {
        details.push_back(tr("not counted"));
    }
    if (!saving) {
        details.push_back(tr("not being saved"));
    }
    return details;
}

std::vector<std::string> title_details(const HangmanSession& session) {
    std::vector details{pairing(session.guesser(), session.keeper()), misses_left(session.game())};
    if (session.lexicon().own_list()) {
        details.push_back(session.lexicon().list_id().list);
    }
    return details;
}

}  // namespace inkling::app
