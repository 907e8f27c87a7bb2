#include "inkling/core/challenge/challenge.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <set>
#include <span>

#include "core/challenge/code_frame.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/rng.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"
#include "inkling/core/words/language.h"

// The format is in docs/challenge-codes.md. Codes that were shared must go on opening, so it cannot change.
namespace inkling {
namespace {

constexpr int kCodeVersion = 1;
constexpr size_t kRuleSymbols = 3;

// Symbols 0 to 25 are plain letters. Each later one announces a code point of so many symbols.
constexpr unsigned kPlainLetters = 26;
constexpr std::array kCodePointSymbols = {2, 3, 5};

void put_character(char32_t character, char32_t first_plain, Symbols& symbols) {
    if (character >= first_plain && character < first_plain + kPlainLetters) {
        symbols.push_back(character - first_plain);
        return;
    }
    size_t form = 0;
    while (form + 1 < kCodePointSymbols.size() && character >> (kSymbolBits * kCodePointSymbols[form]) != 0) {
        ++form;
    }
    symbols.push_back(kPlainLetters + form);
    for (int place = kCodePointSymbols[form] - 1; place >= 0; --place) {
        symbols.push_back((character >> (kSymbolBits * place)) & kSymbolMask);
    }
}

// 0 if the symbols run out or make no character.
char32_t take_coded_character(std::span<const std::uint8_t>& symbols, char32_t first_plain) {
    if (symbols.empty()) {
        return 0;
    }
    const unsigned lead = symbols.front();
    symbols = symbols.subspan(1);
    if (lead < kPlainLetters) {
        return first_plain + lead;
    }
    const size_t form = lead - kPlainLetters;
    if (form >= kCodePointSymbols.size() || std::ssize(symbols) < kCodePointSymbols[form]) {
        return 0;
    }
    utf8proc_int32_t character = 0;
    for (const std::uint8_t symbol : symbols.first(kCodePointSymbols[form])) {
        character = character << kSymbolBits | symbol;
    }
    symbols = symbols.subspan(kCodePointSymbols[form]);
    return utf8proc_codepoint_valid(character) ? character : 0;
}

bool is_playable(const Challenge& challenge) {
    const Rules& rules = challenge.rules;
    const std::set<Word> distinct(challenge.secrets.begin(), challenge.secrets.end());
    const auto is_secret = [&](const Word& word) {
        return word.size() == rules.length && printable(word.text()) == word.text();
    };
    return !rules.fault() && !rules.adversary && rules.difficulty <= Difficulty::ultra &&
           is_language_code(challenge.language) && std::ssize(challenge.secrets) == rules.boards &&
           distinct.size() == challenge.secrets.size() &&
           std::all_of(distinct.begin(), distinct.end(), is_secret);
}

Symbols pack(const Challenge& challenge) {
    const Rules& rules = challenge.rules;
    const int boards_power = std::countr_zero(static_cast<unsigned>(rules.boards));
    Symbols symbols = {
        static_cast<std::uint8_t>((rules.length - kMinLength) * 4 + boards_power),
        static_cast<std::uint8_t>(rules.turns),
        static_cast<std::uint8_t>(static_cast<int>(rules.difficulty) * 2 + (rules.any_guess ? 1 : 0))};
    for (const Word& secret : challenge.secrets) {
        for (const char32_t letter : secret) {
            put_character(letter, U'A', symbols);
        }
    }
    for (const char character : challenge.language) {
        put_character(character, U'a', symbols);
    }
    return symbols;
}

std::optional<Challenge> unpack(std::span<const std::uint8_t> symbols) {
    Challenge challenge{.rules = {.length = symbols[0] / 4 + kMinLength,
                                  .turns = symbols[1],
                                  .boards = 1 << (symbols[0] % 4),
                                  .difficulty = static_cast<Difficulty>(symbols[2] / 2),
                                  .any_guess = symbols[2] % 2 == 1}};
    symbols = symbols.subspan(kRuleSymbols);
    for (int board = 0; board < challenge.rules.boards; ++board) {
        std::u32string letters;
        while (std::ssize(letters) < challenge.rules.length) {
            letters += take_coded_character(symbols, U'A');
        }
        challenge.secrets.emplace_back(letters);
    }
    while (!symbols.empty()) {
        challenge.language += to_utf8(take_coded_character(symbols, U'a'));
    }
    return is_playable(challenge) ? std::optional(challenge) : std::nullopt;
}

enum class Direction { hide, reveal };

// Masks each symbol with a key made from all the plain ones before it.
void mask_in_chain(Symbols& symbols, Direction direction) {
    std::uint64_t key = symbols.size();
    for (std::uint8_t& symbol : symbols) {
        key = Rng(key).next();
        const std::uint8_t masked = symbol ^ (key & kSymbolMask);
        key += direction == Direction::hide ? symbol : masked;
        symbol = masked;
    }
}

// Once from each end, so that every character depends on every letter and like words give unlike codes.
Symbols scrambled(Symbols symbols, Direction direction) {
    mask_in_chain(symbols, direction);
    std::reverse(symbols.begin(), symbols.end());
    mask_in_chain(symbols, direction);
    return symbols;
}

}  // namespace

std::string challenge_code(const Challenge& challenge) {
    if (challenge.rules.length > kMaxLength) {
        throw UsageError(tr_n(kMaxLength,
                              "a challenge code holds words of up to {count} letter, not {length}",
                              "a challenge code holds words of up to {count} letters, not {length}",
                              kMaxLength, challenge.rules.length));
    }
    if (!is_playable(challenge)) {
        throw Error(challenge.rules.fault().value_or(
            tr("a challenge needs a language and a different secret of one length for each board")));
    }
    return frame_text({kCodeVersion, scrambled(pack(challenge), Direction::hide)});
}

Challenge read_challenge(std::string_view text) {
    bool newer = false;
    for (const CodeFrame& frame : find_frames(text)) {
        if (frame.version != kCodeVersion) {
            newer = true;
        } else if (const auto challenge = unpack(scrambled(frame.body, Direction::reveal))) {
            return *challenge;
        }
    }
    if (newer) {
        throw Error(tr("this challenge code needs a newer version of Inkling"));
    }
    throw Error(tr("\"{code}\" is not a valid challenge code: check it for a wrong or missing character",
                   excerpt(trimmed(text))));
}

}  // namespace inkling
