#include "ui/cli/puzzles.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/in_order.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/batch_reader.hpp"
#include "alphametic/reading/reader.hpp"
#include "ui/cli/output.hpp"

namespace alphametic::cli {
namespace {

Answer answerWithNotes(Reading reading, const std::function<Answer(Reading)>& answer) {
  std::vector<std::string> notes = reading.notes;
  Answer given = answer(std::move(reading));
  if (notes.empty()) return given;
  if (!given.note.empty()) notes.push_back(given.note);
  given.note = fmt::format("{}", fmt::join(notes, "; "));
  return given;
}

struct BatchLine {
  std::uint64_t number = 0;
  LineReader::Line typed;
  std::optional<Unanswered> read{};
  std::optional<Answer> answer{};

  bool isFinished() const { return answer && answer->status != ExitStatus::timedOut; }
};

/// Lines of a batch that are worked on together.
struct Chunk {
  std::vector<BatchLine> lines;
  bool inputPaused = false;  ///< Whoever writes the input may be waiting for these answers.
  std::mutex mutex;          ///< The last words read the lines while they are being answered.
};

/// The chunks that have been taken and not printed, in order. The output's lock guards it.
using Backlog = std::deque<std::shared_ptr<Chunk>>;

/// Prints every finished answer in its place, and then one that is partial.
void printBacklog(const Backlog& backlog, const Request& request, StandIn standIn) {
  std::vector<BatchLine> lines;
  for (const auto& chunk : backlog) {
    const std::scoped_lock lock(chunk->mutex);
    lines.insert(lines.end(), chunk->lines.begin(), chunk->lines.end());
  }
  lines.emplace_back();
  while (lines.size() > 1 && !lines[lines.size() - 2].isFinished()) lines.pop_back();
  for (const BatchLine& line : lines) {
    print(line.answer
              ? line.answer->text
              : standIn(request, line.read.value_or(Unanswered{printable(line.typed.text), request.options.base})));
  }
}

class Batch {
 public:
  Batch(const Request& request, std::stop_token stop, const std::function<Answer(Reading)>& answer)
      : request_(request), stop_(std::move(stop)), answer_(answer), reader_(LineReader::open(request.batch)) {}

  ExitStatus run(StandIn standIn) {
    setLastWords([backlog = backlog_, &request = request_, standIn] { printBacklog(*backlog, request, standIn); });
    runInOrder(
        request_.threads.value_or(1), [this] { return take(); }, [this](Chunk* chunk) { return work(chunk); },
        [this](const Chunk* chunk) { deliver(*chunk); });
    if (!inputEnded_ || !backlog_->empty()) return ExitStatus::timedOut;
    return hasBadLine_ ? ExitStatus::badInput : ExitStatus::done;
  }

 private:
  std::optional<Chunk*> take() {
    // One more chunk is taken after a stop, so that the partial result can name its puzzle.
    if (inputEnded_ || std::exchange(sawStop_, stop_.stop_requested())) return std::nullopt;
    const auto chunk = std::make_shared<Chunk>();
    chunk->lines.reserve(request_.linesAtOnce);
    while (chunk->lines.size() < request_.linesAtOnce && !chunk->inputPaused) {
      auto line = reader_.next();
      inputEnded_ = !line;
      if (!line) break;
      ++linesRead_;
      if (!line->fault.empty() || !saysNothing(line->text)) chunk->lines.push_back({linesRead_, std::move(*line)});
      chunk->inputPaused = !reader_.hasBuffered();
    }
    const auto lock = lockOutput();
    return backlog_->emplace_back(chunk).get();
  }

  Chunk* work(Chunk* chunk) const {
    for (BatchLine& line : chunk->lines) {
      std::optional<Answer> answer = answerTo(line, chunk->mutex);
      const std::scoped_lock lock(chunk->mutex);
      line.answer = std::move(answer);
      if (!line.isFinished()) break;
    }
    return chunk;
  }

  /// Nothing if the stop came first.
  std::optional<Answer> answerTo(BatchLine& line, std::mutex& mutex) const {
    try {
      if (!line.typed.fault.empty()) throw InputError(line.typed.fault);
      Reading reading = readWholeProblem(line.typed.text, request_.options, request_.imposed);
      if (!request_.countOnly) {  // A count names no puzzle, and spelling would slow it.
        Unanswered read{spell(reading.puzzle), reading.puzzle.options.base};
        const std::scoped_lock lock(mutex);
        line.read = std::move(read);
      }
      if (stop_.stop_requested()) return std::nullopt;
      Answer answer = answerWithNotes(std::move(reading), answer_);
      if (!answer.note.empty()) answer.note = fmt::format("line {}: {}", line.number, answer.note);
      return answer;
    } catch (const InputError& error) {
      return refusal(line.number, error);
    }
  }

  Answer refusal(std::uint64_t number, const InputError& error) const {
    const int column = error.place().column;
    const std::string message =
        fmt::format("line {}{}: {}", number, column > 0 ? fmt::format(", column {}", column) : "", error.cause());
    Json json{{"line", number}, {"error", message}};
    if (column > 0) json["column"] = column;
    return {request_.countOnly ? "error\n" : jsonLine(json), ExitStatus::badInput, message};
  }

  void deliver(const Chunk& chunk) {
    auto lock = lockOutput();
    const std::shared_ptr<Chunk> oldest = backlog_->front();
    // From the first unfinished answer on, printing is left to the last words.
    if (oldest.get() == &chunk && std::ranges::all_of(chunk.lines, &BatchLine::isFinished)) {
      backlog_->pop_front();
      for (const BatchLine& line : chunk.lines) print(line.answer->text);
      if (chunk.inputPaused || request_.linesAtOnce == 1) flushOutput();
    }
    lock.unlock();  // Standard error may block too.
    for (const BatchLine& line : chunk.lines) {
      if (!line.answer || line.answer->note.empty()) continue;
      flushOutput();
      complain(line.answer->note);
      hasBadLine_ = hasBadLine_ || line.answer->status == ExitStatus::badInput;
    }
  }

  const Request& request_;
  std::stop_token stop_;
  const std::function<Answer(Reading)>& answer_;
  BatchReader reader_;
  std::shared_ptr<Backlog> backlog_ = std::make_shared<Backlog>();
  std::uint64_t linesRead_ = 0;
  bool inputEnded_ = false;
  bool sawStop_ = false;
  bool hasBadLine_ = false;
};

std::string puzzleTextOf(const Request& request) {
  if (!request.file.empty()) return readPuzzleFile(request.file);
  if (request.puzzle.empty()) throw InputError("give a puzzle, such as \"SEND + MORE = MONEY\", or --file or --batch");
  const std::string text = fmt::format("{}", fmt::join(request.puzzle, " "));
  return text == "-" ? readPuzzleFile(text) : text;
}

}  // namespace

ExitStatus answerEach(const Request& request, const std::stop_token& stop, StandIn standIn,
                      const std::function<Answer(Reading)>& answer) {
  const auto standInFor = [&](const Unanswered& puzzle) {
    setLastWords([text = standIn(request, puzzle)] { print(text); });
  };
  standInFor({"", request.options.base});
  if (!request.batch.empty()) return Batch(request, stop, answer).run(standIn);
  Reading reading = readWholeProblem(puzzleTextOf(request), request.options, request.imposed);
  standInFor({spell(reading.puzzle), reading.puzzle.options.base});
  const Answer only = answerWithNotes(std::move(reading), answer);
  if (!only.text.empty()) printLast(only.text);
  if (!only.note.empty()) complain(only.note);
  return only.status;
}

}  // namespace alphametic::cli
