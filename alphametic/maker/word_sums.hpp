#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "alphametic/maker/finder.hpp"

namespace alphametic {

/// The least that a sum with a written total costs, which is more than any sum of words does.
constexpr double writtenTotalCost = 40;

/// A true sum, which may have several solutions.
struct PossibleSum {
  std::string spelling;
  double cost = 0;  ///< How unwelcome its fillers are. Nothing for a sum of the user's words alone.
};

struct WordSums {
  std::vector<std::string> words;  ///< The user's that were tried.
  std::string theme{};             ///< Where the fillers are from, if there are any.
  std::vector<PossibleSum> sums{};
};

/// Sums for each word of a list: of its own words, or with short fillers from the one theme that suits the list best.
/// As a last resort, a word gets sums whose total is written in digits. Of a long list, it tries the first words.
WordSums findWordSums(const WordList& list, const std::vector<Theme>& fillers, const std::stop_token& stop = {});

/// Which bundled words, all English, may fill out a list's sums.
enum class Fillers : std::uint8_t { ifEnglish, always, never };
std::vector<Theme> fillersFor(const WordList& list, Fillers choice, const Folders& folders);

}  // namespace alphametic
