#include "ui/controllers/assistant/document.hpp"

#include <system_error>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/files.hpp"
#include "alphametic/base/limits.hpp"
#include "alphametic/profile/replay.hpp"
#include "ui/common/log.hpp"

namespace alphametic::ui {
namespace {

Source contentOf(const std::filesystem::path& path) try {
  const std::optional<std::string> bytes = readBytes(path);
  if (!bytes) throw InputError("there is no such file");
  if (path.extension() != workExtension && !looksLikeWork(*bytes)) return decodeText(*bytes, limits::puzzleBytes);
  SavedWork work;
  decode(*bytes, work);
  return work;
} catch (const std::system_error& error) {
  throw InputError(error.code().message());
}

Session sessionWith(const PuzzleWithChoices& start) {
  Session session(start.puzzle);
  for (const Given choice : start.choices) {
    const Variable letter = session.structure().letters[choice.letter];
    if (!session.engine.board()[letter].solved())
      session.engine.play(framework::selection(session.engine.board(), letter, choice.digit));
  }
  return session;
}

}  // namespace

Document::Document(Session session)
    : session_(std::move(session)),
      paper_(layOut(session_.structure())),
      history_(std::make_shared<StepList>(
          narrateInTurn(session_.structure(), model()->rules().start(), engine().stepsWithUndone()))) {
  history_->showFirst(engine().steps().size());
}

void Document::play(std::vector<WordedStep> steps, bool startsMove) {
  if (steps.empty()) return;
  std::vector<Step> words;
  for (WordedStep& worded : steps) {
    auto [deduction, step] = std::move(worded);
    log::detail(fmt::format("{}: {}", step.id(), step.text));
    words.push_back(std::move(step));
    std::exchange(startsMove, false) ? engine().play(std::move(deduction)) : engine().follow(std::move(deduction));
  }
  history_->append(std::move(words));
  unsaved_ = true;
}

void Document::goToMove(std::size_t count) {
  while (engine().movesDone() > count) engine().undo();
  while (engine().movesDone() < count && engine().canRedo()) engine().redo();
  history_->showFirst(engine().steps().size());
  unsaved_ = true;
}

SavedWork Document::saved() const { return capture(session_); }

void Document::keepIn(Profile& profile) {
  if (std::exchange(unsaved_, false)) profile.work.replace(saved());
}

Opened openDocument(Source source, Options options, const std::stop_token& stop) {
  Opened opened;
  try {
    if (const auto* path = std::get_if<std::filesystem::path>(&source)) source = contentOf(*path);
    if (const auto* text = std::get_if<std::string>(&source)) {
      opened.text = *text;
      opened.reading = readProblem(*text, options);
      source = PuzzleWithChoices{opened.reading.puzzle, {}};
    }
    const auto* work = std::get_if<SavedWork>(&source);
    opened.document = std::make_shared<Document>(work != nullptr ? restore(*work, stop)
                                                                 : sessionWith(std::get<PuzzleWithChoices>(source)));
  } catch (const InputError& error) {
    opened.error = error;
  }
  return opened;
}

}  // namespace alphametic::ui
