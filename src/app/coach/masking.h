#pragma once

#include <string>
#include <string_view>

#include "inkling/core/words/alphabet.h"

namespace inkling::app {

// The text with a blank for each word that is the secret, or looks like a form of it.
std::string masked(std::string_view text, const Word& secret, const Alphabet& alphabet);

}  // namespace inkling::app
