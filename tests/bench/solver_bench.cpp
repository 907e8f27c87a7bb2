// The solver on the shipped English five-letter lists: its inner loops, and what a player waits for.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "inkling/app/coach/advice.h"
#include "inkling/core/base/rng.h"
#include "solver/position.h"
#include "solver/table/table.h"

namespace inkling::solver {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

Position english(Difficulty difficulty = Difficulty::normal) {
    return app::starting_position(
        {.lexicon = std::make_shared<const app::Lexicon>(INKLING_SOURCE_DIR, app::WordSources()),
         .coach = app::CoachKind::exact,
         .rules = {.difficulty = difficulty}});
}

const Word& any_of(const std::vector<Word>& words, Rng& rng) {
    return words[rng.below(words.size())];
}

void note_worst(benchmark::State& state, const std::string& name, Clock::time_point since) {
    double& worst = state.counters[name].value;
    worst = std::max(worst, Milliseconds(Clock::now() - since).count());
}

void note_share(benchmark::State& state, const std::string& name, bool holds) {
    state.counters[name] = {state.counters[name].value + (holds ? 1 : 0), benchmark::Counter::kAvgIterations};
}

struct WholeTable {
    [[nodiscard]] Table filled() { return {unfilled, rows, first_numbers(word_index.size()), budget}; }

    Budget budget{Limits{}};
    WordIndex word_index = word_index_of(english());
    std::vector<Row> rows = first_numbers(word_index.secrets());
    Table unfilled{word_index};
};

void fill_table(benchmark::State& state) {
    WholeTable whole;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(whole.filled().pattern(0, 0));
    }
}

// Every guess against so many secrets. Neighbours in the list are alike, so no guess ends the scan early.
void scan_guesses(benchmark::State& state) {
    WholeTable whole;
    const Table table = whole.filled();
    const auto rows = std::span(whole.rows).first(state.range(0));
    Grid counts(1, table.columns(), false);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(table.count(rows, counts, whole.budget));
    }
}

// After one guess, which is any secret: the second turn is the hardest that no book helps with.
void second_turn_hint(benchmark::State& state) {
    const Position start = english(static_cast<Difficulty>(state.range(0)));
    Rng rng(1);
    while (state.KeepRunning()) {
        Position position = start;
        const Word& guess = any_of(start.secrets, rng);
        position.clues.add({guess, score(guess, any_of(start.secrets, rng))});
        const auto asked = Clock::now();
        int answers = 0;
        const Hint last = hint(position, {.time = std::chrono::seconds(1)}, [&](const Hint& /*better*/) {
            if (answers++ == 0) {
                note_worst(state, "slowest_first_answer_ms", asked);
            }
        });
        note_share(state, "proved", last.proved);
    }
}

// From a stop, at some moment of a solve's first third of a second, until its answer.
void stop_a_solve(benchmark::State& state) {
    const Position start = english();
    Rng rng(1);
    while (state.KeepRunning()) {
        std::jthread search([&](const std::stop_token& stop) { solve(start, std::nullopt, {.stop = stop}); });
        std::this_thread::sleep_for(std::chrono::milliseconds(rng.below(330)));
        const auto asked = Clock::now();
        search.request_stop();
        search.join();
        state.SetIterationTime(std::chrono::duration<double>(Clock::now() - asked).count());
        note_worst(state, "slowest_ms", asked);
    }
}

BENCHMARK(fill_table)->Unit(benchmark::kMillisecond);
BENCHMARK(scan_guesses)->Arg(16)->Arg(48)->Arg(200)->Unit(benchmark::kMicrosecond);
BENCHMARK(second_turn_hint)->DenseRange(0, 2)->Iterations(50)->UseRealTime()->Unit(benchmark::kMillisecond);

BENCHMARK(stop_a_solve)->Iterations(20)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace inkling::solver
