// The first move of each computer player, which is its slowest, on the English secrets of each length.

#include <benchmark/benchmark.h>

#include "inkling/app/words/word_files.h"
#include "inkling/core/hangman/hangman_players.h"
#include "inkling/core/rules/keeper.h"
#include "inkling/core/words/dictionary.h"
#include "support/languages.h"

namespace inkling {
namespace {

struct EnglishSecrets {
    explicit EnglishSecrets(const benchmark::State& state)
        : words(app::load_dictionary(language.words_file, language.alphabet)
                    .words(static_cast<int>(state.range(0)))) {}

    Language language = test::shipped_language("en");
    std::vector<Word> words;
};

void adversary_move(benchmark::State& state) {
    const EnglishSecrets secrets(state);
    // Common letters split the words into the most groups.
    const Word guess(secrets.language.by_frequency.substr(0, state.range(0)));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Keeper(secrets.words).mark(guess));
    }
}

void clever_keeper_move(benchmark::State& state) {
    const EnglishSecrets secrets(state);
    Rng rng(1);
    while (state.KeepRunning()) {
        if (auto keeper = CleverKeeper(secrets.words, secrets.language.alphabet, rng).choose()) {
            benchmark::DoNotOptimize(keeper->mark(U'E'));
        }
    }
}

void clever_guesser_move(benchmark::State& state) {
    const EnglishSecrets secrets(state);
    const HangmanView view{.length = static_cast<int>(state.range(0))};
    while (state.KeepRunning()) {
        CleverGuesser guesser(secrets.words, secrets.language.alphabet, secrets.language.by_frequency);
        benchmark::DoNotOptimize(guesser.next_letter(view));
    }
}

BENCHMARK(adversary_move)->DenseRange(kMinLength, kMaxLength)->Unit(benchmark::kMillisecond);
BENCHMARK(clever_keeper_move)->DenseRange(kMinLength, kMaxLength)->Unit(benchmark::kMillisecond);
BENCHMARK(clever_guesser_move)->DenseRange(kMinLength, kMaxLength)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace inkling
