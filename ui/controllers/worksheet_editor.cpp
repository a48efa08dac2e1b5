#include "ui/controllers/worksheet_editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/in_order.hpp"
#include "alphametic/game/dealer.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/web/web_page.hpp"

namespace alphametic::ui {
namespace {

using Supply = WorksheetEditor::Supply;

/// A list always has one row selected, so one row says little about what is wanted.
std::vector<Supply> suppliesOf(const WorksheetSource& source) {
  constexpr std::size_t mostForWords = 24;
  const std::size_t listed = source.listed.size();
  const std::size_t chosen = source.chosen.size();
  std::vector<Supply> supplies;
  if (!source.words.empty()) supplies.push_back({Supply::From::words, mostForWords, "Enough to use all my words"});
  for (const std::size_t count : {6, 3, 12, 24}) {
    if (count < listed) supplies.push_back({Supply::From::list, count, fmt::format("{} from the list", count)});
  }
  if (listed > 1 && listed <= mostForWords)
    supplies.push_back({Supply::From::list, listed, fmt::format("All {} in the list", listed)});
  if (chosen > 0) {
    const std::string label = listed == 0 ? (chosen == 1 ? "This puzzle" : "These puzzles")
                                          : (chosen == 1 ? "The one selected" : fmt::format("The {} selected", chosen));
    supplies.insert(chosen > 1 ? supplies.begin() : supplies.end(), {Supply::From::chosen, chosen, label});
  }
  const Supply twelve{Supply::From::missing, 12, "12 with missing digits"};
  supplies.insert(source.missingLevel ? supplies.begin() : supplies.end(),
                  {twelve, {Supply::From::missing, 24, "24 with missing digits"}});
  return supplies;
}

std::vector<Puzzle> puzzlesOf(const std::vector<RatedPuzzle>& chosen) {
  std::vector<Puzzle> puzzles(chosen.size());
  std::ranges::transform(chosen, puzzles.begin(), &RatedPuzzle::puzzle);
  return puzzles;
}

WordList::Accents accentsOf(bool keeps) { return keeps ? WordList::Accents::kept : WordList::Accents::dropped; }

/// New ones of some kinds, in equal shares.
std::vector<RatedPuzzle> dealMissing(const std::set<PuzzleKind>& kinds, std::size_t count, const MissingDigits& wanted,
                                     const std::vector<RatedPuzzle>& others, const std::stop_token& stop) {
  std::vector<Level> wantedLevels;
  for (const PuzzleKind kind : kinds) {
    if (kind != PuzzleKind::division) wantedLevels.push_back(missingDigitLevels[static_cast<std::size_t>(kind)]);
  }
  std::set<std::string> met;
  for (const RatedPuzzle& other : others) met.insert(spell(other.puzzle));
  Dealer dealer({}, freshSeed(), std::move(met));
  dealer.missing = wanted;
  std::vector<RatedPuzzle> puzzles;
  for (std::size_t at = 0; at < count && !wantedLevels.empty() && !stop.stop_requested(); ++at)
    puzzles.push_back(rated(dealer.next(wantedLevels[at * wantedLevels.size() / count], {}).puzzle, stop));
  return puzzles;
}

}  // namespace

WorksheetEditor::WorksheetEditor(Profile& profile, const Post& post, WorksheetSource source)
    : profile_(profile),
      post_(post),
      source_(std::make_shared<const WorksheetSource>(std::move(source))),
      words_(source_->words, accentsOf(profile.settings->keepAccents)),
      supplies_(suppliesOf(*source_)),
      task_(post,
            [this](const std::string& cause) {
              trouble_ = capitalised(cause) + ".";
              proof_.reset();
              changed.notify();
            }),
      paging_(post, [this](const std::string& cause) {
        trouble_ = capitalised(cause) + ".";
        changed.notify();
      }) {
  const Settings& settings = *profile.settings;
  const std::string& title = source_->title.empty() ? words_.heading() : source_->title;
  options_ = {title,
              settings.paper.value_or(localPaper()),
              settings.worksheetGrid,
              settings.worksheetAnswers,
              settings.worksheetSolutions,
              settings.worksheetExample};
  // One puzzle that the user brings stays as it is, until they ask otherwise.
  const bool isBrought = source_->listed.empty() && source_->words.empty();
  Wishes wishes{.difficulty = isBrought ? hardestGrade : settings.worksheetDifficulty};
  const auto isAddition = [](const LibraryEntry& entry) { return kindOf(entry.spelling) == PuzzleKind::addition; };
  if (!source_->listed.empty() && std::ranges::none_of(source_->listed, isAddition))
    wishes.kinds = {kindOf(source_->listed.front().spelling)};
  if (const auto level = source_->missingLevel)
    wishes.kinds = {static_cast<PuzzleKind>(static_cast<int>(*level) - static_cast<int>(Level::missingAdd))};
  details_ = {{settings.missingWidth}, Fillers::ifEnglish, settings.keepAccents};
  wishes_ = wishes;
  choose(0, wishes);
}

bool WorksheetEditor::offers(PuzzleKind kind) const {
  if (from() == Supply::From::missing) return kind != PuzzleKind::division;
  if (from() != Supply::From::list) return from() == Supply::From::words && kind <= PuzzleKind::subtraction;
  return std::ranges::any_of(source_->listed,
                             [&](const LibraryEntry& entry) { return kindOf(entry.spelling) == kind; });
}

void WorksheetEditor::choose(std::size_t supply, Wishes wishes) {
  if (wishes.difficulty != wishes_.difficulty)
    profile_.settings.change([difficulty = wishes.difficulty](Settings& all) { all.worksheetDifficulty = difficulty; });
  supply_ = supply;
  wishes_ = std::move(wishes);
  selected_ = 0;
  rework([source = source_, words = words_, wanted = wishes_, details = details_, from = supplies_[supply],
          folders = profile_.folders](Plan& plan, const std::stop_token& stop) {
    if (from.from == Supply::From::missing) {
      plan.puzzles = dealMissing(wanted.kinds, from.count, details.missing, {}, stop);
      return;
    }
    if (from.from == Supply::From::chosen) {
      plan.puzzles = mapOnAllCores(source->chosen.size(), [&](std::size_t at) {
        // Nothing is too hard for the last grade, so such a puzzle may keep its several solutions.
        return wanted.difficulty < hardestGrade ? easedTo(source->chosen[at], wanted.difficulty, stop)
                                                : rated(source->chosen[at], stop);
      });
      return sortEasyToHard(plan.puzzles);
    }
    if (from.from == Supply::From::words && (!plan.sums || plan.sumsAreFor != details)) {
      const std::vector<Theme> fillers = fillersFor(words, details.fillers, folders);
      plan.sums = findWordSums(words, fillers, stop);
      plan.sumsAreFor = details;
      plan.lacksFillers = fillers.empty() && details.fillers == Fillers::ifEnglish;
    }
    plan.selection = from.from == Supply::From::words ? Selection(plan.sums.value_or(WordSums{}), wanted)
                                                      : Selection(source->listed, wanted);
    plan.puzzles = plan.selection.pick(from.count, stop);
  });
}

void WorksheetEditor::setDetails(const Details& details) {
  if (details.keepsAccents != details_.keepsAccents) {
    words_ = WordList(source_->words, accentsOf(details.keepsAccents));
    profile_.settings.change([keeps = details.keepsAccents](Settings& all) { all.keepAccents = keeps; });
  }
  details_ = details;
  choose(supply_, wishes_);
}

void WorksheetEditor::setOptions(WorksheetOptions options) {
  if (options == options_) return;
  const bool choosesPaper = options.paper != options_.paper;
  options_ = std::move(options);
  profile_.settings.change([now = options_, choosesPaper](Settings& all) {
    if (choosesPaper) all.paper = now.paper;
    all.worksheetGrid = now.grid;
    all.worksheetAnswers = now.answers;
    all.worksheetSolutions = now.workedSolutions;
    all.worksheetExample = now.example;
  });
  rework(pending_);
}

void WorksheetEditor::makePage(bool withHints, std::function<void(std::string)> receive) {
  const WebPageOptions options{options_.title, options_.instructions, options_.secret, withHints,
                               options_.workedSolutions};
  paging_.start(
      [this, options, puzzles = puzzlesOf(plan_.puzzles), receive = std::move(receive)](const std::stop_token& stop) {
        return [this, receive, page = makeWebPage(puzzles, options, stop)] {
          changed.notify();
          if (page) receive(*page);
        };
      });
  changed.notify();
}

void WorksheetEditor::select(std::size_t puzzle) {
  if (puzzle >= plan_.puzzles.size()) return;
  selected_ = puzzle;
  changed.notify();
}

void WorksheetEditor::swap() {
  if (pending_ || !canSwap()) return;
  rework([at = selected_, isDealt = from() == Supply::From::missing, missing = details_.missing](
             Plan& plan, const std::stop_token& stop) {
    if (isDealt) {
      for (RatedPuzzle& dealt : dealMissing({kindOf(spell(plan.puzzles[at].puzzle))}, 1, missing, plan.puzzles, stop))
        plan.puzzles[at] = std::move(dealt);
    } else if (auto other = plan.selection.replacementFor(plan.puzzles, at, stop))
      plan.puzzles[at] = std::move(*other);
    else
      plan.lacksReplacement = true;
  });
}

void WorksheetEditor::drop() {
  if (pending_ || plan_.puzzles.size() < 2) return;
  plan_.puzzles.erase(plan_.puzzles.begin() + static_cast<std::ptrdiff_t>(selected_));
  selected_ = std::min(selected_, plan_.puzzles.size() - 1);
  rework();
}

void WorksheetEditor::move(int by) {
  const std::size_t place = selected_ + static_cast<std::size_t>(by);
  if (pending_ || place >= plan_.puzzles.size()) return;
  std::swap(plan_.puzzles[std::exchange(selected_, place)], plan_.puzzles[place]);
  rework();
}

void WorksheetEditor::rework(Change change) {
  paging_.cancel();
  pending_ = std::move(change);
  plan_.lacksReplacement = false;
  percentDone_ = 0;
  task_.start(
      [this, post = post_, plan = plan_, change = pending_, options = options_](const std::stop_token& stop) mutable {
        if (change) change(plan, stop);
        const std::vector<Puzzle> puzzles = puzzlesOf(plan.puzzles);
        int reported = 0;
        const auto report = [&](double share) {
          const auto percent = static_cast<int>(share * 100);
          if (std::exchange(reported, percent) != percent)
            Task::report(post, stop, [this, percent] {
              percentDone_ = percent;
              changed.notify();
            });
        };
        const auto sheet = puzzles.empty() ? std::nullopt : makeWorksheet(puzzles, options, stop, report);
        const auto proof = sheet ? std::make_shared<const Proof>(Proof{*sheet, sheet->booklet.pdf()}) : nullptr;
        return [this, plan, proof] {
          plan_ = plan;
          proof_ = proof;
          pending_ = nullptr;
          trouble_.clear();
          changed.notify();
        };
      });
  changed.notify();
}

Message WorksheetEditor::news() const {
  if (paging_.isRunning()) return {"Making the web page…"};
  if (isBusy() && percentDone_ > 0) return {fmt::format("Laying out the pages… {}%", percentDone_)};
  if (isBusy()) return {pending_ ? "Finding puzzles…" : "Laying out the pages…"};
  if (!trouble_.empty()) return {trouble_, Tone::bad};
  const bool isFromWords = supplies_[supply_].from == Supply::From::words;
  Text warnings;
  if (plan_.lacksReplacement) warnings.then("There is no other puzzle to put there.");
  if (!proof_) warnings.then("No puzzle fits these choices. Try other kinds, or another difficulty.");
  if (const auto missing = wordsLeftOut(words_, plan_.puzzles); isFromWords && !missing.empty())
    warnings.then(say("In no puzzle: {words}.", {{"words", listOf(missing)}}));
  if (isFromWords) warnings.then(words_.unusableText());
  if (!proof_) return {warnings.plain(), Tone::warning};

  const auto tooHard = std::ranges::count_if(plan_.puzzles, [&](const RatedPuzzle& one) {
    return from() != Supply::From::missing && one.rating.grade > wishes_.difficulty;
  });
  if (tooHard > 0)
    warnings.then(say("Given digits cannot make {count} that easy.",
                      {{"count", counted(static_cast<std::uint64_t>(tooHard), "puzzle")}}));
  for (const std::string& warning : proof_->sheet.warnings) warnings.then(warning);
  Text summary =
      say("{puzzles}, and {pages} in all.", {{"puzzles", counted(plan_.puzzles.size(), "puzzle")},
                                             {"pages", counted(proof_->sheet.booklet.pages.size(), "page")}});
  if (isFromWords && plan_.sums && !plan_.sums->theme.empty())
    summary.then(say("Filler words come from {theme}.", {{"theme", plan_.sums->theme}}));
  if (isFromWords && words_.hasAccents() && !details_.keepsAccents)
    summary.then("Accents are left off, so that É is E.");
  if (isFromWords && plan_.lacksFillers) summary.then("The list does not look English, so it has no filler words.");
  if (isFromWords && !words_.withApostrophes().empty())
    summary.then(say("A sum has no apostrophes, so they are left out of {words}.",
                     {{"words", listOf(words_.withApostrophes())}}));
  return {Text(warnings).then(summary).plain(), warnings.empty() ? Tone::plain : Tone::warning};
}

}  // namespace alphametic::ui
