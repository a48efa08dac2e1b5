#include "ui/cli/puzzles.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphametic/notation/encoding.hpp"
#include "alphametic/notation/prose.hpp"
#include "alphametic/notation/reader.hpp"
#include "alphametic/notation/spelling.hpp"
#include "alphametic/search/in_order.hpp"
#include "ui/cli/output.hpp"

namespace alphametic::cli {
namespace {

/// Lines of a batch that are worked on together.
struct Chunk {
  std::uint64_t firstNumber = 1;
  std::vector<LineReader::Line> lines;
  bool inputPaused = false;  ///< Whoever writes the input may be waiting for these answers.
};

struct Answers {
  std::string text;
  std::vector<std::string> messages;
  bool hasBadLine = false;
  bool stopped = false;
  bool flush = false;
};

class Batch {
 public:
  Batch(const Request& request, std::stop_token stop, const std::function<Answer(Puzzle)>& answer)
      : request_(request), stop_(std::move(stop)), answer_(answer), reader_(LineReader::open(request.batch)) {}

  ExitStatus run() {
    runInOrder(
        request_.threads.value_or(1), [this] { return take(); }, [this](const Chunk& chunk) { return work(chunk); },
        [this](const Answers& answers) { deliver(answers); });
    if (stopped_ || stop_.stop_requested()) return ExitStatus::timedOut;
    return hasBadLine_ ? ExitStatus::badInput : ExitStatus::done;
  }

 private:
  std::optional<Chunk> take() {
    // Counting takes microseconds, so threads need many lines at a time; explaining takes milliseconds.
    const std::size_t mostLines = request_.command == Command::solve ? 64 : 1;
    Chunk chunk{linesRead_ + 1, {}};
    while (chunk.lines.size() < mostLines && !chunk.inputPaused && !stop_.stop_requested()) {
      auto line = reader_.next();
      if (!line) break;
      ++linesRead_;
      chunk.lines.push_back(std::move(*line));
      chunk.inputPaused = !reader_.hasBuffered();
    }
    if (chunk.lines.empty()) return std::nullopt;
    return chunk;
  }

  Answers work(const Chunk& chunk) const {
    Answers answers;
    answers.flush = chunk.inputPaused;
    for (std::size_t at = 0; at < chunk.lines.size() && !answers.stopped; ++at) {
      const LineReader::Line& line = chunk.lines[at];
      const std::uint64_t number = chunk.firstNumber + at;
      try {
        if (line.tooLong) throw InputError("the line is too long: the limit is 1 MB");
        if (saysNothing(line.text)) continue;
        const Answer answer = answer_(readPuzzle(line.text, request_.options));
        answers.text += answer.text;
        answers.stopped = answer.status == ExitStatus::timedOut;
        if (!answer.note.empty()) answers.messages.push_back(fmt::format("line {}: {}", number, answer.note));
      } catch (const InputError& error) {
        addError(answers, number, error);
      }
    }
    return answers;
  }

  void addError(Answers& answers, std::uint64_t number, const InputError& error) const {
    const int column = error.place().column;
    const std::string message =
        fmt::format("line {}{}: {}", number, column > 0 ? fmt::format(", column {}", column) : "", error.cause());
    Json json{{"line", number}, {"error", message}};
    if (column > 0) json["column"] = column;
    answers.text += request_.countOnly ? "error\n" : jsonLine(json);
    answers.messages.push_back(message);
    answers.hasBadLine = true;
  }

  void deliver(const Answers& answers) {
    if (stopped_) return;  // Answers after a gap would not be in their places.
    print(answers.text);
    if (answers.flush || !answers.messages.empty()) flushOutput();
    for (const std::string& message : answers.messages) complain(message);
    hasBadLine_ = hasBadLine_ || answers.hasBadLine;
    stopped_ = answers.stopped;
  }

  const Request& request_;
  std::stop_token stop_;
  const std::function<Answer(Puzzle)>& answer_;
  LineReader reader_;
  std::uint64_t linesRead_ = 0;
  bool hasBadLine_ = false;
  bool stopped_ = false;
};

std::string puzzleTextOf(const Request& request) {
  if (!request.file.empty()) return readPuzzleFile(request.file);
  if (request.puzzle.empty()) throw InputError("give a puzzle, such as \"SEND + MORE = MONEY\", or --file or --batch");
  const std::string text = fmt::format("{}", fmt::join(request.puzzle, " "));
  return text == "-" ? readPuzzleFile(text) : text;
}

/// A program cannot be trusted to notice that words were left out, so a puzzle among words is only suggested.
Puzzle readOnePuzzle(const Request& request) {
  const std::string text = puzzleTextOf(request);
  try {
    return readPuzzle(text, request.options);
  } catch (const InputError& error) {
    const auto picked = pickOutPuzzle(text, request.options);
    if (!picked) throw;
    throw InputError(
        fmt::format("{}. If the puzzle is “{}”, give it without the words around it", error.cause(), spell(*picked)),
        error.place());
  }
}

}  // namespace

ExitStatus answerEach(const Request& request, const std::stop_token& stop,
                      const std::function<Answer(Puzzle)>& answer) {
  if (!request.batch.empty()) return Batch(request, stop, answer).run();
  const Answer only = answer(readOnePuzzle(request));
  print(only.text);
  flushOutput();
  if (!only.note.empty()) complain(only.note);
  return only.status;
}

}  // namespace alphametic::cli
