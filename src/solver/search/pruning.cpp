#include "solver/search/pruning.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

// A guess's marks are the answers to two questions for each place: "is my letter here?" and, for the
// nth copy of that letter, "are there n or more?". So a guess is a set of questions, of which only
// the open ones count: those that the secrets do not all answer alike.
namespace inkling::solver {
namespace {

using Question = std::uint32_t;
constexpr size_t kMostQuestions = size_t{2} * kMaxLength;
// With more open questions than this, as a script of thousands of letters has, hardly a guess covers another.
constexpr Question kMostOpen = 1024;

// Calls `visit` for each question that the word asks, which are also those that it answers with yes.
template <typename Visit>
void for_each_question(const Spelling& word, int length, Visit visit) {
    for (int place = 0; place < length; ++place) {
        int earlier = 0;
        for (int other = 0; other < place; ++other) {
            earlier += word[other] == word[place] ? 1 : 0;
        }
        visit((word[place] * 2) * length + place);
        visit((word[place] * 2 + 1) * length + earlier);
    }
}

// Calls `visit` for each of so many rows or columns, and reads the clock now and then.
template <typename Visit>
void for_each_below(size_t count, const Budget& budget, Visit visit) {
    for (Column index = 0; index < count; ++index) {
        if (index % 4096 == 4095) {
            budget.check();
        }
        visit(index);
    }
}

// How many of the node's secrets answer each question with yes.
std::vector<Question> count_yeses(const Node& node, const Budget& budget) {
    const WordIndex& word_index = node.table->word_index();
    std::vector<Question> yeses(size_t{2} * word_index.letters() * word_index.length());
    for_each_below(node.rows.size(), budget, [&](size_t index) {
        for_each_question(word_index.spelling(node.table->word(node.rows[index])), word_index.length(),
                          [&](Question question) { ++yeses[question]; });
    });
    return yeses;
}

// The open questions of one guess.
struct Enquiry {
    Column guess = 0;
    std::uint32_t count = 0;
    std::array<Question, kMostQuestions> questions{};
};

// Numbers from 1 the questions that get a yes from some secrets, `most_yeses` at most. The others get 0.
std::vector<Question> number_open_questions(const Node& node, size_t most_yeses, const Budget& budget) {
    std::vector<Question> numbers = count_yeses(node, budget);
    Question open = 0;
    for (Question& yeses : numbers) {
        yeses = yeses > 0 && yeses <= most_yeses ? ++open : 0;
    }
    return numbers;
}

// For each question, a bit for each kept guess that asks it.
class Askers {
public:
    Askers(size_t questions, size_t guesses) : questions_(questions) {
        bits_.reserve(questions * (guesses / kWidth + 1));
    }

    void keep(const Enquiry& enquiry) {
        if (kept_ % kWidth == 0) {
            bits_.resize(bits_.size() + questions_);
        }
        Bits* const newest = &bits_[bits_.size() - questions_];
        for (const Question question : std::span(enquiry.questions).first(enquiry.count)) {
            newest[question][kept_ % kWidth / 64] |= std::uint64_t{1} << (kept_ % 64);
        }
        ++kept_;
    }

    // True if one kept guess asks all of these questions.
    [[nodiscard]] bool cover(const Enquiry& enquiry) const {
        for (size_t first = 0; first < bits_.size(); first += questions_) {
            Bits asking_all;
            asking_all.fill(~std::uint64_t{0});
            for (const Question question : std::span(enquiry.questions).first(enquiry.count)) {
                const Bits& asking = bits_[first + question];
#pragma GCC unroll 8
                for (size_t part = 0; part < asking_all.size(); ++part) {
                    asking_all[part] &= asking[part];
                }
            }
            std::uint64_t any = 0;
#pragma GCC unroll 8
            for (const std::uint64_t part : asking_all) {
                any |= part;
            }
            if (any != 0) {
                return true;
            }
        }
        return false;
    }

private:
    static constexpr size_t kWidth = 512;
    using Bits = std::array<std::uint64_t, kWidth / 64>;

    size_t questions_;
    size_t kept_ = 0;
    std::vector<Bits> bits_;
};

std::vector<Column> uncovered_guesses(const Node& node, size_t most_yeses, const Budget& budget) {
    const WordIndex& word_index = node.table->word_index();
    const std::vector<Question> numbers = number_open_questions(node, most_yeses, budget);
    const Question open = std::ranges::max(numbers);
    if (open > kMostOpen) {
        return first_numbers(node.table->columns());
    }
    // Only a guess with at least as many questions can cover another, so those come first.
    std::array<std::vector<Enquiry>, kMostQuestions + 1> by_count;
    for_each_below(node.table->columns(), budget, [&](Column guess) {
        Enquiry enquiry{.guess = guess};
        for_each_question(word_index.spelling(node.table->word(guess)), word_index.length(),
                          [&](Question question) {
                              enquiry.questions[enquiry.count] = numbers[question];
                              enquiry.count += numbers[question] != 0 ? 1 : 0;
                          });
        by_count[kMostQuestions - enquiry.count].push_back(enquiry);
    });
    Askers askers(open + 1, node.table->columns());
    std::vector<Column> useful;
    size_t examined = 0;
    for (const auto& enquiries : by_count) {
        for (const Enquiry& enquiry : enquiries) {
            if (++examined % 128 == 0) {
                budget.check();
            }
            if (!askers.cover(enquiry)) {
                askers.keep(enquiry);
                useful.push_back(enquiry.guess);
            }
        }
    }
    std::ranges::sort(useful);
    return useful;
}

}  // namespace

std::vector<Column> useful_guesses(const Node& node, const Budget& budget) {
    return uncovered_guesses(node, node.rows.size() - 1, budget);
}

// A question that all secrets answer with yes tells nothing, but the rules may come to demand it.
std::vector<Column> telling_guesses(const Node& node, const Budget& budget) {
    return uncovered_guesses(node, node.rows.size(), budget);
}

// Hard rules demand that a guess asks every question that got a yes. So two guesses are twins if they differ
// only in questions that no secret answers with yes.
std::vector<Column> distinct_guesses(const Node& node, const Budget& budget) {
    const WordIndex& word_index = node.table->word_index();
    const std::vector<Question> yeses = count_yeses(node, budget);
    std::vector<std::uint64_t> hashes(yeses.size());
    for (size_t question = 0; question < yeses.size(); ++question) {
        hashes[question] = yeses[question] > 0 ? scramble(question + 1) : 0;
    }
    std::vector<std::uint64_t> seen(std::bit_ceil(size_t{2} * node.table->columns()));
    std::vector<Column> distinct;
    for_each_below(node.table->columns(), budget, [&](Column guess) {
        std::uint64_t hash = 1;
        for_each_question(word_index.spelling(node.table->word(guess)), word_index.length(),
                          [&](Question question) { hash += hashes[question]; });
        size_t slot = hash & (seen.size() - 1);
        while (seen[slot] != 0 && seen[slot] != hash) {
            slot = (slot + 1) & (seen.size() - 1);
        }
        if (std::exchange(seen[slot], hash) == 0) {
            distinct.push_back(guess);
        }
    });
    return distinct;
}

std::uint64_t demands_key(const WordIndex& word_index, WordId guess, int pattern) {
    const Spelling& word = word_index.spelling(guess);
    const int length = word_index.length();
    std::array<LetterCode, kMaxLength> shown{};
    std::uint64_t key = 0;
    for (int place = length - 1; pattern != 0; --place, pattern /= 3) {
        if (pattern % 3 != 0) {
            const auto copies = std::count(shown.begin() + place, shown.begin() + length, word[place]);
            shown[place] = word[place];
            key += scramble((std::int64_t{word[place]} * 2 + 1) * length + copies);
            key += pattern % 3 == 2 ? scramble(word[place] * 2 * length + place) : 0;
        }
    }
    return key;
}

}  // namespace inkling::solver
