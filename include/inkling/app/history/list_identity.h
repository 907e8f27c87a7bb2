#pragma once

#include "inkling/app/history/history.h"
#include "inkling/app/words/lexicon.h"

namespace inkling::app {

// Under which name the history knows these words. An own list goes by its file's name, wherever it is moved
// and however it is edited. One that has none of the words known under that name is "words.txt (2)".
ListId identify_list(History& history, const Lexicon& lexicon);

// The same, for a game that is about to be dealt: it notes some of the words, to know the list again.
ListId enrol_list(History& history, const Lexicon& lexicon);

}  // namespace inkling::app
