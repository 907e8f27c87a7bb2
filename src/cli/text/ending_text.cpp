#include "inkling/cli/text/ending_text.h"

#include <fmt/ranges.h>

#include "inkling/app/wording/ending.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/wording/result_text.h"
#include "inkling/cli/text/statistics_text.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::cli {
namespace {

// Each secret's true spelling where the rows have not shown that, and its first sense.
Lines meanings(const app::Ending& ending) {
    Lines lines;
    for (const app::RevealedWord& word : ending.words) {
        if (word.found && word.respelt) {
            lines.push_back(tr("The word is spelt {word}", word.spelling));
        }
        if (!word.definition.senses.empty()) {
            lines.push_back(app::sense_text(word.spelling, word.definition.senses.front()));
        }
    }
    return lines;
}

Lines standing(const app::GameRecord& game, const app::Ending& ending, app::History& history, Style style) {
    const app::Instant now = app::system_now();
    const Date today = app::local_date(now);
    Lines lines = statistics_text(app::statistics(history, game.scope(), std::nullopt, today), style,
                                  ending.counted_win);
    if (!ending.counted) {
        lines.push_back(tr("This game is not counted."));
    }
    if (game.number == puzzle_number(today)) {
        lines.push_back(app::as_sentence(app::countdown(now)));
    }
    return lines;
}

}  // namespace

Lines ending_text(const app::Session& session, app::History& history, Style style, bool in_place) {
    const app::Ending ending = app::ending_of(session);
    if (ending.fault) {
        warn(*ending.fault);
    }
    Lines lines = {ending.heading};
    if (const Lines missed = ending.missed(); !missed.empty()) {
        lines.push_back(fmt::to_string(fmt::join(missed, " ")));
    }
    const Lines figures =
        in_place && !ending.counted ? Lines() : standing(session.record(), ending, history, style);
    for (const Lines& paragraph : {meanings(ending), figures}) {
        if (!paragraph.empty()) {
            lines.emplace_back();
            lines.insert(lines.end(), paragraph.begin(), paragraph.end());
        }
    }
    lines.emplace_back();
    lines.push_back(style == Style::sentences ? app::result_header(session.record())
                                              : app::result_text(session.record(), {}));
    return lines;
}

}  // namespace inkling::cli
