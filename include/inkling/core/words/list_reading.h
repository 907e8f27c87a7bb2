#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace inkling {

// The words that lists in a language use of themselves. English ones are always understood.
struct ListTerms {
    std::vector<std::string> words;  // head a column of words; the first two are "word" and "words"
    std::vector<std::string> clues;
    std::vector<std::string> totals;    // begin a spreadsheet's last row
    std::vector<std::string> articles;  // stand before the words of a vocabulary list
};

// In place of a column's name: every cell is a word.
constexpr std::string_view kEveryColumn = "all";

struct ListOptions {
    std::string column;  // its name, its number from 1, or kEveryColumn; empty to let the list decide
    ListTerms terms;
};

// Something that the player should know of how a list was read.
struct ListNote {
    std::string fact;
    std::string way_out;  // for the command line, if an option gives another reading
};

// A column that words could be read from.
struct ListColumn {
    std::string choice;   // what to put in ListOptions::column
    std::string name;     // for a player
    std::string example;  // a word of it; none for kEveryColumn
};

struct ListReport {
    std::vector<ListNote> notes;
    std::vector<ListColumn> columns;  // none unless there is a choice
    std::string taken;                // the `choice` of the one that was read
};

}  // namespace inkling
