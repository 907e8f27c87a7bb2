#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/words/reader/list_plan.h"
#include "core/words/reader/word_list.h"

namespace inkling {

// Turns rows into entries as a plan says.
class EntryReader {
public:
    // `last_line` is that of the text, where a spreadsheet has its totals.
    EntryReader(ListPlan plan, const Terms& terms, std::string_view last_line, const EntryReceiver& receive)
        : plan_(std::move(plan)), terms_(&terms), last_line_(last_line), receive_(&receive) {}

    void read(const Row& row);
    ListReport finish();

private:
    struct Labelled {
        std::string_view word;
        std::string_view clue;
        int line = 0;
    };

    [[nodiscard]] bool is_totals(const Row& row) const;
    void read_every_cell(const Row& row);
    size_t read_pair(const Row& row, size_t first);
    void read_cell(const Cell& cell, int line);
    void read_columns(const Row& row);
    void read_group(const Row& row);
    void read_label(const Row& row);
    void give(std::string_view text, std::string_view clue, int line);

    ListPlan plan_;
    const Terms* terms_;
    std::string_view last_line_;
    const EntryReceiver* receive_;
    size_t rows_ = 0;
    int short_rows_ = 0;
    int first_short_line_ = 0;
    bool told_of_heading_ = false;
    bool told_of_article_ = false;
    Labelled labelled_;
};

}  // namespace inkling
