#include "inkling/app/wording/messages.h"

#include <array>

#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

std::string month_name(std::chrono::month month) {
    const std::array names = {tr("January"),   tr("February"), tr("March"),    tr("April"),
                              tr("May"),       tr("June"),     tr("July"),     tr("August"),
                              tr("September"), tr("October"),  tr("November"), tr("December")};
    return names[unsigned{month} - 1];
}

std::string weekday_name(std::chrono::weekday day) {
    const std::array names = {tr("Sunday"),   tr("Monday"), tr("Tuesday"), tr("Wednesday"),
                              tr("Thursday"), tr("Friday"), tr("Saturday")};
    return names[day.c_encoding()];
}

std::string too_many_text(const std::string& letter, int most) {
    if (most == 0) {
        return tr("Guess can't contain {}", letter);
    }
    return most == 1 ? tr("Guess can contain only 1 {}", letter)
                     : tr("Guess can contain only {} {}s", most, letter);
}

}  // namespace

std::string ordinal(int place) {
    switch (place + 1) {
    case 1:
        return tr("1st");
    case 2:
        return tr("2nd");
    case 3:
        return tr("3rd");
    default:
        return tr("{}th", place + 1);
    }
}

std::string listed(std::span<const std::string> items) {
    std::string text;
    for (size_t index = 0; index < items.size(); ++index) {
        if (index > 0) {
            text += index + 1 == items.size() ? tr(" and ") : ", ";
        }
        text += items[index];
    }
    return text;
}

std::string grouped(long long number) {
    return number < 1000 ? std::to_string(number) : tr("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string word_count(long long count) {
    return count == 1 ? tr("1 word") : tr("{} words", grouped(count));
}

std::string guess_count(int count) {
    return count == 1 ? tr("1 guess") : tr("{} guesses", count);
}

std::string long_date(Date date, Date today) {
    const std::chrono::year_month_day day{date};
    const std::string text = tr("{} {} {}", weekday_name(std::chrono::weekday{date}), unsigned{day.day()},
                                month_name(day.month()));
    return day.year() == std::chrono::year_month_day{today}.year() ? text
                                                                   : tr("{} {}", text, int{day.year()});
}

std::string month_title(std::chrono::year_month month) {
    return tr("{} {}", month_name(month.month()), int{month.year()});
}

std::string time_span(std::chrono::milliseconds span) {
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(span).count();
    return minutes < 60 ? tr("{} min", minutes) : tr("{} h {} min", minutes / 60, minutes % 60);
}

std::string colour_name(Colour colour) {
    return std::array{tr("absent"), tr("present"), tr("correct")}[static_cast<size_t>(colour)];
}

std::string refusal_text(const Refusal& refusal) {
    const std::string letter = to_utf8(refusal.letter);
    switch (refusal.reason) {
        using enum Refusal::Reason;
    case too_short:
        return tr("Not enough letters");
    case too_long:
        return tr("Too many letters");
    case not_letters:
        return tr("Letters only");
    case not_a_word:
        return tr("Not in word list");
    case must_be:
        return tr("{} letter must be {}", ordinal(refusal.place), letter);
    case must_contain:
        return refusal.count == 1 ? tr("Guess must contain {}", letter)
                                  : tr("Guess must contain {} {}s", refusal.count, letter);
    case cannot_be:
        return tr("{} letter can't be {}", ordinal(refusal.place), letter);
    case too_many:
        return too_many_text(letter, refusal.count);
    case game_over:
        break;
    }
    return tr("The game is over");
}

std::string closing_message(const Round& round) {
    if (round.outcome() != Outcome::won) {
        return tr("Nope - Better luck next time!");
    }
    if (round.turns_used() == 1) {
        return tr("Superb - Got it in one!");
    }
    return round.turns_used() == round.rules().turns ? tr("That was a close call!") : tr("Well done!");
}

std::string closing_message(const Hangman& game) {
    return game.outcome() == Outcome::won ? tr("The guesser wins!") : tr("The keeper wins!");
}

std::string misses_left(const Hangman& game) {
    const int left = game.miss_limit() - game.misses();
    return left == 1 ? tr("1 miss left") : tr("{} misses left", left);
}

std::string scope_name(const StatisticsScope& scope) {
    std::string name = scope.list_id.list.empty() ? "" : printable(scope.list_id.list) + " · ";
    name += scope.list_id.language == ListId().language ? "" : printable(scope.list_id.language) + " · ";
    name += tr("{} letters", scope.length);
    return scope.boards == 1 ? name : tr("{} · {} boards", name, scope.boards);
}

std::string game_title(const GameRecord& game) {
    return std::array{tr("Puzzle {}", game.number.value_or(0)), tr("Practice"), tr("Custom word"),
                      tr("Challenge"), tr("Adversary")}[static_cast<size_t>(game.kind)];
}

std::vector<std::string> game_traits(const GameRecord& game) {
    std::vector<std::string> traits;
    const auto add_if = [&](bool applies, std::string trait) {
        if (applies) {
            traits.push_back(std::move(trait));
        }
    };
    add_if(!game.list_id.list.empty(), printable(game.list_id.list));
    add_if(game.rules.boards > 1, tr("{} boards", game.rules.boards));
    add_if(game.rules.difficulty == Difficulty::hard, tr("hard mode"));
    add_if(game.rules.difficulty == Difficulty::ultra, tr("ultra mode"));
    add_if(game.vocabulary == Vocabulary::common, tr("common words"));
    add_if(game.vocabulary == Vocabulary::rare, tr("rare words"));
    add_if(game.rules.any_guess, tr("any guess"));
    add_if(game.ahead_of_time(), tr("not counted before its day"));
    return traits;
}

}  // namespace inkling::app
