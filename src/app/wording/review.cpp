#include "inkling/app/wording/review.h"

#include "inkling/app/wording/messages.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

using Standing = GuessVerdict::Standing;

Standing standing_of(const solver::GuessReview& review) {
    // Any less would be written as 0.00.
    constexpr double kLeastSaving = 0.005;
    if (review.before == 1) {
        return review.clue.marks.solved() ? Standing::only_word : Standing::missed_only_word;
    }
    if (review.lost <= 0) {
        return Standing::best;
    }
    return review.lost < kLeastSaving ? Standing::as_good : Standing::beaten;
}

}  // namespace

GuessVerdict verdict_on(const solver::GuessReview& review) {
    return {standing_of(review), review.best, review.lost, review.proved};
}

std::string verdict_text(const GuessVerdict& verdict) {
    switch (verdict.standing) {
    case Standing::only_word:
    case Standing::best:
        return verdict.proved ? tr("No guess was better") : tr("No better guess was found");
    case Standing::as_good:
        return verdict.proved ? tr("As good as any guess") : tr("As good as the best found");
    case Standing::missed_only_word:
    case Standing::beaten:
        break;
    }
    const std::string better = printable(verdict.better.text());
    const std::string saving = fixed(verdict.saving, 2);
    return verdict.proved ? tr("{word} would save {saving} guesses on average (proved)", better, saving)
                          : tr("{word} would save {saving} guesses on average (the best found, not proved)",
                               better, saving);
}

}  // namespace inkling::app
