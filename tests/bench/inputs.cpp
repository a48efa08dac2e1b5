#include "tests/bench/inputs.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "alphametic/alphametic.hpp"
#include "tests/support/files.hpp"
#include "tests/support/puzzles.hpp"

namespace alphametic::bench {
namespace {

std::vector<std::string> commonWords() {
  std::vector<std::string> words;
  for (std::string word : test::linesOf(test::contentsOf("/usr/share/dict/scowl/english-words.10"))) {
    if (word.size() < 3 || word.size() > 8 || word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos)
      continue;
    for (char& letter : word) letter = static_cast<char>(letter - 'a' + 'A');
    words.push_back(word);
  }
  if (words.size() < 1000) throw std::runtime_error("install the package scowl, whose words the benchmarks use");
  return words;
}

/// A + B = C with at most ten letters and a result of a possible length.
std::string fittingSum(const std::vector<std::string>& words, Random& random, std::size_t longest) {
  while (true) {
    const std::string& a = words[random.below(words.size())];
    const std::string& b = words[random.below(words.size())];
    const std::string& c = words[random.below(words.size())];
    std::string all = a;
    all.append(b).append(c);
    if (c.size() > longest || c.size() - std::max(a.size(), b.size()) > 1 ||
        std::set(all.begin(), all.end()).size() > 10)
      continue;
    return all.insert(a.size() + b.size(), " = ").insert(a.size(), " + ");
  }
}

}  // namespace

Inputs seededInputs(const std::filesystem::path& folder) {
  Random random(2024);
  std::vector<std::string> words = commonWords();
  const auto write = [&](const char* name, int count, const std::function<std::string(int)>& line) {
    std::string text;
    for (int number = 0; number < count; ++number) text += line(number) + "\n";
    test::writeFile(folder / name, text);
    return std::vector{folder / name};
  };
  const auto uniqueSum = [&](int) {
    std::string sum = fittingSum(words, random, 7);
    while (solve(sum, {}, 0).count != 1) sum = fittingSum(words, random, 7);
    return sum;
  };
  random.shuffle(words);
  return {write("seeded-sums", 5000, [&](int) { return fittingSum(words, random, 8); }),
          write("seeded-200-words", 200, [&](int number) { return words[number]; }),
          write("seeded-1000-words", 1000, [&](int number) { return words[number]; }),
          write("seeded-unique-sums", 800, uniqueSum),
          {test::wideSum(random, 199)}};
}

}  // namespace alphametic::bench
