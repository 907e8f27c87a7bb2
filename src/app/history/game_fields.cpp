#include "inkling/app/history/game_fields.h"

#include <algorithm>
#include <set>

#include "inkling/core/words/language.h"

namespace inkling::app {
namespace {

// Words are in capitals, so neither can be taken for one.
constexpr std::string_view kHintText = "(hint)";
constexpr std::string_view kGiveUpText = "(give-up)";

constexpr size_t kMaxParts = kMaxHints + kMaxTurns;
constexpr size_t kMaxIdBytes = 64;
constexpr size_t kMaxWordBytes = 255;
constexpr size_t kMaxPathBytes = 4096;

template <typename Item, typename ToText>
std::string join_parts(std::span<const Item> items, char separator, ToText to_text) {
    std::string text;
    for (const Item& item : items) {
        if (&item != items.data()) {
            text += separator;
        }
        text += to_text(item);
    }
    return text;
}

template <typename Item>
std::vector<Item> read_parts(std::string_view text, char separator, Item (*read_part)(std::string_view)) {
    std::vector<Item> items;
    for (size_t start = 0; !text.empty() && start <= text.size();) {
        if (items.size() == kMaxParts) {
            throw Error(tr("\"{text}\" is too long", excerpt(text)));
        }
        const size_t end = std::min(text.find(separator, start), text.size());
        items.push_back(read_part(text.substr(start, end - start)));
        start = end + 1;
    }
    return items;
}

std::string move_text(const Move& move) {
    switch (move.kind) {
    case Move::Kind::hint:
        return std::string(kHintText);
    case Move::Kind::give_up:
        return std::string(kGiveUpText);
    case Move::Kind::guess:
        break;
    }
    return move.guess.text();
}

Move read_move(std::string_view text) {
    if (text == kHintText || text == kGiveUpText) {
        return {text == kHintText ? Move::Kind::hint : Move::Kind::give_up};
    }
    return {Move::Kind::guess, read_word(text)};
}

std::string read_spelling(std::string_view text) {
    if (text.empty()) {
        throw Error(tr("a spelling is empty"));
    }
    return printable(text.substr(0, kMaxWordBytes));
}

void check_game_names(const GameRecord& game) {
    if (game.id.empty() || game.id.size() > kMaxIdBytes || printable(game.id) != game.id) {
        throw Error(tr("\"{text}\" is not an id", excerpt(game.id)));
    }
    if (!is_language_code(game.list_id.language)) {
        throw Error(tr("\"{text}\" is not a language's code", excerpt(game.list_id.language)));
    }
    for (const std::string& name : {game.list_id.list, game.sources.language, path_text(game.sources.words),
                                    path_text(game.sources.guesses)}) {
        if (name.size() > kMaxPathBytes || name.find('\0') != std::string::npos) {
            throw Error(tr("\"{text}\" cannot be the name of a file", excerpt(name)));
        }
    }
    if (game.sources.column.size() > kMaxColumnBytes) {
        throw Error(tr("\"{text}\" cannot be the name of a column", excerpt(game.sources.column)));
    }
}

void check_word_length(const Word& word, const Rules& rules) {
    if (word.size() != rules.length) {
        throw Error(tr_n(rules.length, "{word} does not have {count} letter",
                         "{word} does not have {count} letters", word.text(), rules.length));
    }
}

void check_game_secrets(const GameRecord& game) {
    const size_t boards = game.rules.boards;
    if (game.secrets.size() != boards || game.spellings.size() != boards ||
        std::set(game.secrets.begin(), game.secrets.end()).size() != boards) {
        throw Error(tr_n(game.rules.boards,
                         "each of its {count} boards needs a secret and a spelling of its own",
                         "each of its {count} boards needs a secret and a spelling of its own", boards));
    }
    for (const Word& secret : game.secrets) {
        check_word_length(secret, game.rules);
    }
}

void check_game_moves(const GameRecord& game) {
    if (game.moves.empty()) {
        throw Error(tr("it has no move"));
    }
    Round round(game.rules, game.secrets);
    for (const Move& move : game.moves) {
        if (round.over()) {
            throw Error(tr("{move} comes after the end of the game", move_text(move)));
        }
        if (move.kind == Move::Kind::guess) {
            check_word_length(move.guess, game.rules);
        }
        round.play(move);
    }
    if (round.hints() > kMaxHints) {
        throw Error(
            tr_n(kMaxHints, "it has more than {count} hint", "it has more than {count} hints", kMaxHints));
    }
}

}  // namespace

std::string words_text(std::span<const Word> words) {
    return join_parts(words, ' ', [](const Word& word) { return word.text(); });
}

Word read_word(std::string_view text) {
    const auto barred = [](char letter) { return letter == ' ' || (letter >= 'a' && letter <= 'z'); };
    if (text.empty() || text.size() > kMaxWordBytes || std::any_of(text.begin(), text.end(), barred) ||
        printable(text) != text) {
        throw Error(tr("\"{text}\" is not a word in capitals", excerpt(text)));
    }
    return Word(text);
}

std::vector<Word> read_words(std::string_view text) {
    return read_parts(text, ' ', read_word);
}

std::string moves_text(std::span<const Move> moves) {
    return join_parts(moves, ' ', move_text);
}

std::vector<Move> read_moves(std::string_view text) {
    return read_parts(text, ' ', read_move);
}

std::string spellings_text(std::span<const std::string> spellings) {
    return join_parts(spellings, '\n', [](const std::string& spelling) { return printable(spelling); });
}

std::vector<std::string> read_spellings(std::string_view text) {
    return read_parts(text, '\n', read_spelling);
}

std::string_view sound_hint_log(std::string_view text) {
    return text.size() <= kMaxHintLogBytes && printable(text) == text ? text : std::string_view();
}

Date read_date(std::string_view text) {
    if (const auto date = parse_iso_date(text)) {
        return *date;
    }
    throw Error(tr("\"{text}\" is not a date such as 2022-02-10", excerpt(text)));
}

Instant read_instant(std::int64_t milliseconds) {
    constexpr Instant kEarliest = std::chrono::sys_days{std::chrono::year{1} / 1 / 1};
    constexpr Instant kLatest = std::chrono::sys_days{std::chrono::year{9999} / 12 / 31};
    const Instant instant{std::chrono::milliseconds(milliseconds)};
    if (instant < kEarliest || instant > kLatest) {
        throw Error(tr("{number} is not a time in milliseconds since 1970", milliseconds));
    }
    return instant;
}

GameKind read_kind(std::string_view text) {
    if (const auto kind = from_name<GameKind>(text)) {
        return *kind;
    }
    throw Error(tr("\"{text}\" is not a known kind", excerpt(text)));
}

Difficulty read_difficulty(std::string_view text) {
    if (const auto difficulty = from_name<Difficulty>(text)) {
        return *difficulty;
    }
    throw Error(tr("\"{text}\" is not a known difficulty", excerpt(text)));
}

Vocabulary read_vocabulary(std::string_view text) {
    if (const auto vocabulary = from_name<Vocabulary>(text)) {
        return *vocabulary;
    }
    throw Error(tr("\"{text}\" is not a known vocabulary", excerpt(text)));
}

void check_game(const GameRecord& game) {
    check_game_names(game);
    if (const auto fault = game.rules.fault()) {
        throw Error(*fault);
    }
    if (game.number.has_value() != (game.kind == GameKind::numbered) || game.number.value_or(0) < 0) {
        throw Error(tr("a numbered game needs a number from 0 up, and no other game has one"));
    }
    check_game_secrets(game);
    check_game_moves(game);
}

}  // namespace inkling::app
