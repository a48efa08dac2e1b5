// The peer: the same two jobs done with Gecode.
//   gecode-peer columns|linear count SUMS     prints the number of solutions of each line
//   gecode-peer columns|linear find WORDS     prints the number of unique sums A + B = C

#include <algorithm>
#include <bit>
#include <climits>
#include <fstream>
#include <gecode/int.hh>
#include <gecode/search.hh>
#include <iostream>
#include <iterator>
#include <map>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

namespace {

using Words = std::vector<std::string>;  ///< The addends, then the result.

class Sum final : public Gecode::Space {
 public:
  Sum(const Words& words, bool inColumns) {
    std::map<char, int> places;
    for (const std::string& word : words) {
      for (const char letter : word) places.try_emplace(letter, static_cast<int>(places.size()));
    }
    letters_ = Gecode::IntVarArray(*this, static_cast<int>(places.size()), 0, 9);
    Gecode::distinct(*this, letters_);
    std::size_t width = 0;
    for (const std::string& word : words) {
      Gecode::rel(*this, letters_[places[word.front()]], Gecode::IRT_NQ, 0);
      width = std::max(width, word.size());
    }
    // Either an equation for each column, with carries, or one for the whole sum, with place values.
    Gecode::IntArgs weights;
    Gecode::IntVarArgs variables;
    int placeValue = 1;
    for (std::size_t place = 1; place <= width; ++place, placeValue *= inColumns ? 1 : 10) {
      for (const std::string& word : words) {
        if (word.size() < place) continue;
        weights << (&word == &words.back() ? -placeValue : placeValue);
        variables << letters_[places[word[word.size() - place]]];
      }
      if (!inColumns || place == width) continue;
      const Gecode::IntVar carry(*this, 0, static_cast<int>(words.size()) - 2);
      Gecode::linear(*this, weights << -10, variables << carry, Gecode::IRT_EQ, 0);
      weights = Gecode::IntArgs({1});
      variables = Gecode::IntVarArgs({carry});
    }
    Gecode::linear(*this, weights, variables, Gecode::IRT_EQ, 0);
    Gecode::branch(*this, letters_, Gecode::INT_VAR_SIZE_MIN(), Gecode::INT_VAL_MIN());
  }
  Sum(Sum& other) : Gecode::Space(other) { letters_.update(*this, other.letters_); }
  Gecode::Space* copy() override { return new Sum(*this); }

 private:
  Gecode::IntVarArray letters_;
};

long countSolutions(const Words& words, bool inColumns, long enough) {
  Sum sum(words, inColumns);
  Gecode::DFS<Sum> search(&sum);
  long count = 0;
  while (count < enough && std::unique_ptr<Sum>(search.next()) != nullptr) ++count;
  return count;
}

Words wordsIn(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char character) { return character < 'A' || character > 'Z'; }, ' ');
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

/// The peer too skips sums with too many letters or an impossible length.
long countUniqueSums(const Words& list, bool inColumns) {
  std::vector<unsigned> letterSets(list.size());
  for (std::size_t at = 0; at < list.size(); ++at) {
    for (const char letter : list[at]) letterSets[at] |= 1U << (letter - 'A');
  }
  long unique = 0;
  for (std::size_t a = 0; a < list.size(); ++a) {
    for (std::size_t b = a + 1; b < list.size(); ++b) {
      for (std::size_t c = 0; c < list.size(); ++c) {
        const std::size_t extra = list[c].size() - std::max(list[a].size(), list[b].size());
        if (c == a || c == b || extra > 1 || std::popcount(letterSets[a] | letterSets[b] | letterSets[c]) > 10)
          continue;
        unique += countSolutions({list[a], list[b], list[c]}, inColumns, 2) == 1 ? 1 : 0;
      }
    }
  }
  return unique;
}

}  // namespace

int main(int count, char** arguments) try {
  const Words given(arguments, arguments + count);
  const bool inColumns = given.at(1) == "columns";
  std::ifstream input(given.at(3));
  if (given[2] == "find") {
    std::cout << countUniqueSums(wordsIn({std::istreambuf_iterator<char>(input), {}}), inColumns) << '\n';
  }
  for (std::string line; given[2] == "count" && std::getline(input, line);)
    std::cout << countSolutions(wordsIn(line), inColumns, LONG_MAX) << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
