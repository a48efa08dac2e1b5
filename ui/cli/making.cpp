#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <cstdint>
#include <iterator>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/in_order.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/library/library.hpp"
#include "alphametic/maker/maker.hpp"
#include "alphametic/profile/profile.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/glyph.hpp"
#include "ui/cli/commands.hpp"
#include "ui/cli/output.hpp"

namespace alphametic::cli {
namespace {

/// Whether two names differ only in case and punctuation.
bool isSameName(std::string_view a, std::string_view b) { return lettersAndDigitsOf(a) == lettersAndDigitsOf(b); }

/// Reads "2/8".
void readShard(std::string_view text, FindOptions& options) {
  const char* end = text.data() + text.size();
  const auto first = std::from_chars(text.data(), end, options.shard);
  const bool hasSlash = first.ec == std::errc{} && first.ptr != end && *first.ptr == '/';
  const auto second = std::from_chars(hasSlash ? first.ptr + 1 : end, end, options.shardCount);
  if (second.ec != std::errc{} || second.ptr != end || options.shard < 1 || options.shard > options.shardCount) {
    throw InputError(fmt::format("--shard takes I/N with I from 1 to N, such as 2/8, not “{}”", text));
  }
}

std::string wordsOfTheme(std::string_view name) {
  std::vector<std::string> names;
  for (Theme& theme : loadThemes(Folders::standard())) {
    if (isSameName(theme.name, name)) return std::move(theme.words);
    names.push_back(theme.name);
  }
  throw InputError(fmt::format("there is no theme “{}”. Choose from: {}", name, fmt::join(names, ", ")));
}

Order orderOf(const Request& request) {
  Order order{WordList(request.keepAccents ? WordList::Accents::kept : WordList::Accents::dropped)};
  order.find.repeats = request.repeats;
  if (request.numberWords) order.useNumberWords();
  if (!request.words.empty()) order.words.add(readText(LineReader::open(request.words), WordList::mostBytes));
  if (!request.theme.empty()) order.words.add(wordsOfTheme(request.theme));
  if (!order.words.unusableText().empty()) complain(order.words.unusableText());
  if (order.words.words().empty()) {
    throw InputError(request.words.empty() ? "give --words PATH, --theme NAME or --number-words"
                                           : "the word list is empty: it has no usable word");
  }
  if (!request.result.empty()) order.find.result = order.words.placeOf(request.result);
  if (request.borrowed > 0) order.borrowFrom(loadFillers(Folders::standard()), request.borrowed);
  const std::string addends = request.addends.empty() ? (request.numberWords ? "2-6" : "2") : request.addends;
  std::tie(order.find.fewestAddends, order.find.mostAddends) =
      parseRange("--addends", addends, fewestAddends, mostAddends);
  if (!request.grade.empty())
    std::tie(order.easiest, order.hardest) = parseRange("--grade", request.grade, easiestGrade, hardestGrade);
  readShard(request.shard, order.find);
  order.find.threads = request.threads.value_or(coreCount());
  order.rated = request.rated;
  order.solved = request.json;
  order.addGivens = request.givens;
  order.countOnly = request.countOnly;
  order.limit = request.limit.value_or(UINT64_MAX);
  return order;
}

std::string lineFor(const MadePuzzle& made, bool asJson) {
  const std::string spelling = spell(made.puzzle);
  if (!asJson) return (made.rating ? collectionLine(entryOf(made.puzzle, *made.rating)) : spelling) + "\n";
  Json json{{"puzzle", spelling}, {"solution", solutionJson(made.puzzle, made.solution)}};
  if (made.rating) json.update({{"grade", made.rating->grade}, {"score", made.rating->score}});
  return jsonLine(json);
}

}  // namespace

ExitStatus runFind(const Request& request, const std::stop_token& stop) {
  const auto found = std::make_shared<std::atomic<std::uint64_t>>(0);
  if (request.countOnly) {
    setLastWords([found] { print(partialCountLine(*found)); });
  } else {
    Json blank{{"puzzle", ""}, {"solution", Json::object()}};
    if (request.rated || !request.grade.empty()) blank.update({{"grade", 0}, {"score", 0}});
    startList(request.json, blank);
  }
  Order order = orderOf(request);
  order.find.stop = stop;
  make(order, [&](const Made& made) {
    if (!made.puzzles.empty()) {
      eraseProgress();
      for (const MadePuzzle& puzzle : made.puzzles) printListed(lineFor(puzzle, request.json));
      flushOutput();
    }
    showProgress(made.progress, *found += made.count, "found");
  });
  eraseProgress();
  if (stop.stop_requested()) return ExitStatus::timedOut;
  if (request.countOnly) printLast(std::to_string(*found) + "\n");
  if (*found == 0 && !request.countOnly && order.find.shardCount == 1) {
    complain(
        "these words make no such sum. Try --givens to add given digits, --borrow 1 to complete them with a bundled "
        "word, or --addends 2-4");
  }
  return ExitStatus::done;
}

ExitStatus runRegrade(const Request& request, const std::stop_token& stop) {
  startList(request.json, {{"file", ""}, {"changed", false}});
  for (const std::string& file : request.files) {
    const bool changed = regradeFile(file, stop);
    printListed(request.json ? jsonLine({{"file", file}, {"changed", changed}})
                             : fmt::format(fmt::runtime(changed ? "{} has new grades.\n" : "{} is as it was.\n"),
                                           printable(file)));
    if (stop.stop_requested()) return ExitStatus::timedOut;
  }
  return ExitStatus::done;
}

ExitStatus runLibrary(const Request& request, const std::stop_token& stop) {
  startList(request.json,
            {{"puzzle", ""}, {"grade", 0}, {"collection", ""}, {"techniques", Json::array()}, {"solved", false}});
  const auto [easiest, hardest] =
      parseRange("--grade", request.grade.empty() ? "1-5" : request.grade, easiestGrade, hardestGrade);
  const TechniqueSet wanted = parseTechniques(request.technique);
  const Folders folders = Folders::standard();
  std::vector<std::string> names = ownCollectionNames(folders);
  std::ranges::copy(Library::loadBundled(folders).collections(), std::back_inserter(names));
  const bool isExact = std::ranges::count(names, request.collection) > 0;
  const auto isChosen = [&](const std::string& name) {
    return request.collection.empty() || (isExact ? name == request.collection : isSameName(name, request.collection));
  };
  const Library library = Library::load(folders, {.stop = stop, .isWanted = isChosen});
  for (const std::string& problem : library.problems) complain(problem);
  if (std::ranges::none_of(names, isChosen)) {
    throw InputError(
        fmt::format("there is no collection “{}”. Choose from: {}", request.collection, fmt::join(names, ", ")));
  }
  const Statistics statistics = readStatistics(folders, complain);
  for (const LibraryEntry& entry : library.entries) {
    if (entry.grade < easiest || entry.grade > hardest || (entry.techniques & wanted) != wanted ||
        !isChosen(entry.collection))
      continue;
    const bool solved = statistics.solved.contains(entry.spelling);
    Json json{{"puzzle", entry.spelling},
              {"grade", entry.grade},
              {"collection", entry.collection},
              {"techniques", idsOf(entry.techniques)},
              {"solved", solved}};
    if (!entry.author.empty()) json["author"] = entry.author;
    printListed(request.json
                    ? jsonLine(json)
                    : fmt::format("{}  # grade {}, {}{}{}\n", entry.spelling, entry.grade, entry.collection,
                                  entry.author.empty() ? "" : ", by " + entry.author, solved ? ", solved" : ""));
  }
  return stop.stop_requested() ? ExitStatus::timedOut : ExitStatus::done;
}

}  // namespace alphametic::cli
