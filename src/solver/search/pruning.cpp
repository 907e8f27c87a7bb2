#include "solver/search/pruning.h"

#include <algorithm>
#include <array>
#include <span>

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

// The open questions of one guess.
struct Enquiry {
    Column guess = 0;
    std::uint32_t count = 0;
    std::array<Question, kMostQuestions> questions{};
};

// Numbers the open questions from 1, and gives the others 0.
std::vector<Question> number_open_questions(const Node& node) {
    const WordIndex& word_index = node.table->word_index();
    std::vector<Question> numbers(size_t{2} * word_index.letters() * word_index.length());
    for (const Row row : node.rows) {
        for_each_question(word_index.spelling(node.table->word(row)), word_index.length(),
                          [&](Question question) { ++numbers[question]; });
    }
    Question open = 0;
    for (Question& yeses : numbers) {
        yeses = yeses > 0 && yeses < node.rows.size() ? ++open : 0;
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

}  // namespace

std::vector<Column> useful_guesses(const Node& node, const Budget& budget) {
    const WordIndex& word_index = node.table->word_index();
    const std::vector<Question> numbers = number_open_questions(node);
    const Question open = std::ranges::max(numbers);
    if (open > kMostOpen) {
        return first_numbers(node.table->columns());
    }
    // Only a guess with at least as many questions can cover another, so those come first.
    std::array<std::vector<Enquiry>, kMostQuestions + 1> by_count;
    for (Column guess = 0; guess < node.table->columns(); ++guess) {
        Enquiry enquiry{.guess = guess};
        for_each_question(word_index.spelling(node.table->word(guess)), word_index.length(),
                          [&](Question question) {
                              enquiry.questions[enquiry.count] = numbers[question];
                              enquiry.count += numbers[question] != 0 ? 1 : 0;
                          });
        by_count[kMostQuestions - enquiry.count].push_back(enquiry);
    }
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

}  // namespace inkling::solver
