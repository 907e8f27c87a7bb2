#pragma once

#include <span>
#include <string>
#include <string_view>

#include "inkling/core/words/alphabet.h"

namespace inkling::app {

// The text with a blank for each word that is the secret, or looks like a form of it.
std::string masked(std::string_view text, const Word& secret, const Alphabet& alphabet);

// The text with a blank for each of these words and their plain forms. It spares what only resembles them,
// so "you hear with it" stays a clue for EAR.
std::string without_words(std::string_view text, std::span<const Word> words, const Alphabet& alphabet);

}  // namespace inkling::app
