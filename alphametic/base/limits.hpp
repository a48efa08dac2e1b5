#pragma once

#include <cstddef>

namespace alphametic::limits {

constexpr std::size_t puzzleBytes = std::size_t{1} << 20U;
constexpr std::size_t words = 2000;
constexpr const char* tooManyWords = "there are too many words: the limit is 2,000";
constexpr std::size_t wordLength = 200;
constexpr int bracketDepth = 64;
constexpr int powerDigits = 10000;
constexpr const char* tooLargePower =
    "a power or factorial here could have more than 10,000 digits, which is the limit";
constexpr int letters = 1000;
constexpr const char* tooManyLetters = "the text has more than 1,000 different letters, so it is no puzzle";
constexpr int lowestBase = 2;
constexpr int highestBase = 36;

}  // namespace alphametic::limits
