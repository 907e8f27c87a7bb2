#include "inkling/cli/text/ending_text.h"

#include <fmt/format.h>

#include "inkling/app/wording/messages.h"
#include "inkling/app/wording/result_text.h"
#include "inkling/app/words/word_files.h"
#include "inkling/cli/text/statistics_text.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::cli {
namespace {

std::string missed_secrets(const app::Session& session) {
    Lines missed;
    for (size_t board = 0; board < session.round().boards().size(); ++board) {
        if (!session.round().boards()[board].clues.solved()) {
            missed.push_back(printable(session.record().spellings[board]));
        }
    }
    return fmt::format("{}", fmt::join(missed, " "));
}

std::vector<Sense> senses_if_readable(const Language& language, const Word& word) {
    try {
        return app::define(language, word).senses;
    } catch (const Error& error) {
        warn(error.what());
        return {};
    }
}

// Each secret's first sense, or else its true spelling where the rows have not shown that.
Lines meanings(const app::Session& session) {
    const app::GameRecord& game = session.record();
    Lines lines;
    for (size_t board = 0; board < game.secrets.size(); ++board) {
        const std::string& spelling = game.spellings[board];
        const auto senses = senses_if_readable(session.lexicon().language(), game.secrets[board]);
        if (!senses.empty()) {
            lines.push_back(sense_text(spelling, senses.front()));
        } else if (session.round().boards()[board].clues.solved() && spelling != game.secrets[board].text()) {
            lines.push_back(tr("The word is spelt {}", printable(spelling)));
        }
    }
    return lines;
}

Lines standing(const app::Session& session, app::History& history, Style style) {
    const app::GameRecord& game = session.record();
    const app::Instant now = app::system_now();
    const Date today = app::local_date(now);
    const bool counted = app::countable(game);
    const bool won = session.round().outcome() == Outcome::won;
    Lines lines = statistics_text(app::statistics(history, game.scope(), std::nullopt, today), style,
                                  counted && won ? session.round().turns_used() : 0);
    if (!counted) {
        lines.push_back(tr("This game is not counted."));
    }
    if (game.number == puzzle_number(today)) {
        lines.push_back(
            tr("Next puzzle in {}.", app::time_span(app::start_of(today + std::chrono::days(1)) - now)));
    }
    return lines;
}

}  // namespace

std::string sense_text(const std::string& spelling, const Sense& sense) {
    return printable(sense.part_of_speech.empty()
                         ? tr("{}: {}", spelling, sense.meaning)
                         : tr("{} ({}): {}", spelling, sense.part_of_speech, sense.meaning));
}

Lines ending_text(const app::Session& session, app::History& history, Style style) {
    Lines lines = {app::closing_message(session.round())};
    if (session.round().outcome() == Outcome::lost) {
        lines.push_back(missed_secrets(session));
    }
    for (const Lines& paragraph : {meanings(session), standing(session, history, style)}) {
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
