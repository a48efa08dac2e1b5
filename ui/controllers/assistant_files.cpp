#include <system_error>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/files.hpp"
#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/profile/replay.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/study/session.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/common/log.hpp"
#include "ui/controllers/assistant.hpp"
#include "ui/controllers/tour.hpp"

namespace alphametic::ui {
namespace {

/// The part of a line around a place, with a pointer under it.
std::string excerptAt(std::string_view text, Place place) {
  const auto lines = split(text, "\n");
  if (place.line < 1 || place.line > std::ssize(lines)) return {};
  constexpr int context = 14;
  std::string_view line = lines[place.line - 1];
  int column = place.column;
  for (; column > context && !line.empty(); --column) {
    do {
      line.remove_prefix(1);
    } while (!line.empty() && countCodePoints(line.substr(0, 1)) == 0);
  }
  return printable(shortened(line, std::size_t{2} * context)) + "\n" +
         std::string(static_cast<std::size_t>(column - 1), ' ') + "▲";
}

}  // namespace

Assistant::Assistant(Profile& profile, const Post& post)
    : profile_(profile),
      census_(post),
      loading_(post, failureHandler()),
      thinking_(post, failureHandler()),
      asking_(post, failureHandler()) {}

Notify Assistant::failureHandler() {
  return [this](const std::string& cause) {
    interrupt();
    answer({Tone::bad, "That did not work", capitalised(cause) + ". Your work is as it was.", {backAction("Dismiss")}});
  };
}

void Assistant::open(Opener opener, Rejection reject, std::function<void()> opened) {
  loading_.start([this, opener = std::move(opener), reject = std::move(reject),
                  opened = std::move(opened)](const std::stop_token& stop) -> Task::Completion {
    try {
      auto session = std::make_shared<Session>(opener(stop));
      std::vector<Step> words =
          narrateInTurn(session->structure(), session->model->rules().start(), session->engine.stepsWithUndone());
      return [this, session, opened, words = std::move(words)] {
        install(session, words);
        if (opened) opened();
      };
    } catch (const InputError& error) {
      return [reject, error] { reject(error); };
    }
  });
  changed.notify();
}

void Assistant::install(std::shared_ptr<Session> session, std::vector<Step> log) {
  // Work with moves in it is never just dropped.
  const SavedWork old = session_ ? capture(*session_) : *profile_.work;
  if (!old.moves.empty() && old != capture(*session)) profile_.previousWork.replace(old);
  interrupt();
  timeline_.reset();
  session_ = std::move(session);
  log_ = std::move(log);
  paper_ = layOut(structure());
  options_ = model().puzzle().options;
  hovered_.reset();
  outlook_.reset();
  unsaved_ = true;
  earned_ = false;
  returnToPresent();
  const std::string spelling = spell(model().puzzle());
  log::info("opened " + spelling);
  puzzleChanged.notify();
  said.notify("Read as " + spelling);
  census_.start(session_->model);
  think();
}

void Assistant::tellHowRead(const Reading& reading) {
  if (!reading.isPickedOut) return;
  const Puzzle& puzzle = reading.puzzle;
  Card card{Tone::notice, "Read as " + shortened(typeset(spell(puzzle)), longestQuote), "", {backAction("Go on")}};
  card.text = "Only that much of your text was read. If the rest rules digits out, right-click them.";
  if (!puzzle.title.empty()) card.aside = "“" + shortened(puzzle.title, longestQuote) + "”";
  if (reading.literal)
    card.actions.push_back({"Read all of it", [this, literal = *reading.literal] { load(literal); }});
  answer(std::move(card));
}

Assistant::Rejection Assistant::rejectText(const std::string& text, const std::string& source) {
  return [this, text, source](const InputError& error) {
    log::warning(error.what());
    Card card{Tone::bad,
              source + " cannot be read",
              capitalised(error.what()) + ".",
              {backAction("Dismiss")},
              excerptAt(text, error.place())};
    if (hasPuzzle()) card.text += " Your work is as it was.";
    answer(std::move(card));
    textRejected.notify(error);
  };
}

void Assistant::load(const std::string& text) {
  const auto reading = std::make_shared<Reading>();
  const auto opener = [text, reading, options = options_](const std::stop_token&) {
    *reading = readAsMeant(text, options);
    return Session(reading->puzzle);
  };
  open(opener, rejectText(text, "That text"), [this, reading] { tellHowRead(*reading); });
}

void Assistant::load(const Puzzle& puzzle, const std::vector<Given>& choices) {
  const auto opener = [puzzle, choices](const std::stop_token&) {
    Session session(puzzle);
    for (const Given choice : choices) {
      const Variable letter = session.structure().letters[choice.letter];
      if (!session.engine.board()[letter].solved())
        session.engine.play(framework::selection(session.engine.board(), letter, choice.digit));
    }
    return session;
  };
  open(opener, rejectText({}, "That puzzle"));
}

void Assistant::openFile(const std::filesystem::path& path) {
  const auto text = std::make_shared<std::string>();
  const auto reading = std::make_shared<Reading>();
  const auto opener = [path, text, reading, options = options_](const std::stop_token& stop) {
    std::optional<std::string> bytes;
    try {
      bytes = readBytes(path);
    } catch (const std::system_error& error) {
      throw InputError(error.code().message());
    }
    if (!bytes) throw InputError("there is no such file");
    if (path.extension() != workExtension && !looksLikeWork(*bytes)) {
      *text = decodeText(*bytes, limits::puzzleBytes);
      *reading = readAsMeant(*text, options);
      return Session(reading->puzzle);
    }
    SavedWork work;
    decode(*bytes, work);
    return restore(work, stop);
  };
  const auto reject = [this, text, path](const InputError& error) {
    rejectText(*text, printable(path.filename().string()))(error);
  };
  open(opener, reject, [this, reading] { tellHowRead(*reading); });
}

void Assistant::resume() {
  if (hasPuzzle() || loading_.isRunning()) return;
  if (profile_.work->puzzle.empty()) return load(std::string(Tour::puzzle));
  open([work = *profile_.work](const std::stop_token& stop) { return restore(work, stop); },
       [this](const InputError& error) {
         profile_.work.reject(error.cause());
         resume();
       });
}

void Assistant::reopenPrevious() {
  if (!canReopenPrevious()) return;
  open([work = *profile_.previousWork](const std::stop_token& stop) { return restore(work, stop); },
       rejectText({}, "The previous work"));
}

std::string Assistant::savedWork() const { return encode(capture(*session_)); }

void Assistant::keep() {
  if (hasPuzzle() && std::exchange(unsaved_, false)) profile_.work.replace(capture(*session_));
}

void Assistant::exportMarkdown(std::function<void(const std::string&)> receive) {
  ask([this, receive = std::move(receive), techniques = settings().techniques](
          const Model& model, const std::vector<Deduction>& steps, const std::stop_token& stop) -> Task::Completion {
    return [this, receive, text = toMarkdown(model, explain(model, reasonOn(model, steps, {techniques, {}, stop})))] {
      changed.notify();
      receive(text);
    };
  });
}

}  // namespace alphametic::ui
