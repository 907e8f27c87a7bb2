#include "inkling/app/play/hangman_session.h"

#include <algorithm>
#include <iterator>

#include "inkling/app/wording/messages.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {

HangmanSession::HangmanSession(std::shared_ptr<const Lexicon> lexicon, const HangmanRequest& request,
                               const std::vector<Word>& pool, std::optional<int> length, Rng& rng)
    : lexicon_(std::move(lexicon)),
      guesser_kind_(request.guesser),
      keeper_kind_(request.keeper.value_or(PlayerKind::simple)),
      length_(length),
      game_(make_guesser(pool), make_keeper(pool, rng), request.misses) {}

std::unique_ptr<Guesser> HangmanSession::make_guesser(const std::vector<Word>& pool) {
    const Language& language = lexicon_->language();
    switch (guesser_kind_) {
    case PlayerKind::simple:
        return std::make_unique<SimpleGuesser>(language.by_frequency);
    case PlayerKind::clever: {
        std::vector<Word> words = lexicon_->secrets_of_every_length();
        std::ranges::copy_if(pool, std::back_inserter(words),
                             [this](const Word& word) { return !lexicon_->secrets_list().contains(word); });
        return std::make_unique<CleverGuesser>(std::move(words), language.alphabet, language.by_frequency);
    }
    case PlayerKind::interactive:
        break;
    }
    auto person = std::make_unique<InteractiveGuesser>();
    person_guessing_ = person.get();
    return person;
}

std::unique_ptr<HangmanKeeper> HangmanSession::make_keeper(const std::vector<Word>& pool, Rng& rng) {
    switch (keeper_kind_) {
    case PlayerKind::simple:
        return std::make_unique<SimpleKeeper>(pool, rng);
    case PlayerKind::clever:
        return std::make_unique<CleverKeeper>(pool, lexicon_->alphabet(), rng);
    case PlayerKind::interactive:
        break;
    }
    auto person = std::make_unique<InteractiveKeeper>();
    person_keeping_ = person.get();
    return person;
}

HangmanSession::Stage HangmanSession::stage() const {
    if (!game_.begun()) {
        return Stage::keepers_word;
    }
    if (game_.over()) {
        return Stage::over;
    }
    return person_guessing_ != nullptr ? Stage::players_letter : Stage::computers_letter;
}

std::optional<std::string> HangmanSession::offer_word(std::string_view text) {
    const std::u32string letters = lexicon_->alphabet().fold(trimmed(text));
    if (std::ssize(letters) < length_.value_or(kMinLength)) {
        return refusal_text({Refusal::Reason::too_short});
    }
    if (!length_ && std::ssize(letters) > kMaxOwnLength) {
        return tr("Too many letters: {word} has more than {most}", excerpt(to_utf8(letters)), kMaxOwnLength);
    }
    if (length_ && std::ssize(letters) > *length_) {
        return refusal_text({Refusal::Reason::too_long});
    }
    if (!lexicon_->alphabet().contains(letters)) {
        return refusal_text({Refusal::Reason::not_letters});
    }
    given_spelling_ = lexicon_->spelling(Word(letters), text);
    person_keeping_->offer(Word(letters));
    game_.step();
    return std::nullopt;
}

std::optional<std::string> HangmanSession::offer_letter(std::string_view text) {
    const std::u32string letters = lexicon_->alphabet().fold(trimmed(text));
    if (!lexicon_->alphabet().contains(letters)) {
        return refusal_text({Refusal::Reason::not_letters});
    }
    // ß folds to SS, which is still one letter to look for.
    if (letters.empty() || composed(trimmed(text)).size() > 1 || letters.front() != letters.back()) {
        return tr("One letter at a time");
    }
    person_guessing_->offer(letters.front());
    if (!game_.step()) {
        return tr("{letter} was already guessed", to_utf8(letters.front()));
    }
    return std::nullopt;
}

std::string HangmanSession::verdict() const {
    const bool guessed = game_.outcome() == Outcome::won;
    if ((guessed ? guesser_kind_ : keeper_kind_) == PlayerKind::interactive &&
        (guessed || guesser_kind_ != PlayerKind::interactive)) {
        return tr("You win!");
    }
    return guessed ? tr("The guesser wins!") : tr("The keeper wins!");
}

std::string HangmanSession::revealed() const {
    return given_spelling_ ? *given_spelling_ : lexicon_->spelling(game_.secret());
}

}  // namespace inkling::app
