#include <algorithm>

#include "alphametic/reading/reader.hpp"
#include "tests/support/catch.hpp"
#include "ui/print/puzzle_panel.hpp"

namespace alphametic::test {
namespace {

TEST_CASE("A worksheet never lists letters in the order of their digits") {
  const Puzzle puzzle = readPuzzle("AB + C = DE");
  for (const Assignment& digits : {Assignment{1, 2, 3, 4, 5}, {9, 7, 5, 3, 1}, {1, 9, 5, 2, 4}}) {
    Assignment listed;
    for (const int letter : ui::listingOrder(puzzle, {digits})) listed.push_back(digits[letter]);
    CHECK(std::is_permutation(listed.begin(), listed.end(), digits.begin(), digits.end()));
    CHECK_FALSE((std::is_sorted(listed.begin(), listed.end()) || std::is_sorted(listed.rbegin(), listed.rend())));
  }
}

}  // namespace
}  // namespace alphametic::test
