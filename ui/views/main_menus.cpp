
#include <algorithm>
#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include "alphametic/game/puzzle_code.hpp"
#include "ui/views/assistant/assistant_menus.hpp"
#include "ui/views/assistant/condition_commands.hpp"
#include "ui/views/file_commands.hpp"
#include "ui/views/help.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/main_window.hpp"
#include "ui/views/worksheet/worksheet_dialog.hpp"

namespace alphametic::ui {
namespace {

MenuItem assistantItem(MainWindow& window, std::string label, std::string key, std::function<void()> perform,
                       std::function<bool()> isChecked = {}) {
  const auto isEnabled = [&] {
    const Assistant& assistant = window.controllers().assistant;
    return window.page() == Page::assistant && assistant.hasPuzzle() && !assistant.editor.isOpen();
  };
  return {std::move(label), std::move(key), std::move(perform), isEnabled, std::move(isChecked)};
}

/// One that also needs something of the work.
MenuItem onlyIf(MenuItem item, Assistant& assistant, bool (*holds)(const Document&)) {
  item.isEnabled = [isThere = item.isEnabled, &assistant, holds] { return isThere() && holds(assistant.document()); };
  return item;
}

MenuItems problemMenu(MainWindow& window) {
  Assistant& assistant = window.controllers().assistant;
  const auto hasGap = [](const Document& work) { return work.hasGap(); };
  return {
      assistantItem(window, "Add a condition or question…", "Ctrl+Shift+A",
                    [&] { askForCondition(&window, assistant); }),
      assistantItem(window, "Remove a condition…", "Ctrl+Shift+X",
                    [&] { window.CallAfter([&] { popUp(&window.showAssistant().bar(), removalMenu(assistant)); }); }),
      onlyIf(assistantItem(window, "Show the answer", "Ctrl+Shift+K", [&] { assistant.answers.reveal(); }), assistant,
             [](const Document& work) { return work.model()->puzzle().question.has_value(); }),
      {},
      onlyIf(assistantItem(window, "How the text was read", "Ctrl+Shift+L", [&] { assistant.problem.showAccount(); }),
             assistant, [](const Document& work) { return !work.account().empty(); }),
      onlyIf(assistantItem(window, "Restate what was not understood…", "Ctrl+Shift+R",
                           [&] { askForRestatement(&window, assistant); }),
             assistant, hasGap),
      onlyIf(assistantItem(window, "It does not matter", "Ctrl+Shift+B", [&] { assistant.problem.setGapAside(); }),
             assistant, hasGap)};
}

MenuItems fileMenu(MainWindow& window) {
  Controllers& controllers = window.controllers();
  return {{"Open…", "Ctrl+O", [&] { chooseFile(&window, controllers); }},
          assistantItem(window, "Save work as…", "Ctrl+S", [&] { saveWorkAs(&window, controllers); }),
          {"Recent work", "Ctrl+Shift+O", [&] { controllers.showRecentWork(); }},
          {},
          assistantItem(window, "Export the worked solution…", "Ctrl+Shift+S",
                        [&] { exportSolution(&window, controllers); }),
          {"Worksheet…", "Ctrl+P", [&] { editWorksheet(&window, controllers, window.current().worksheetSource()); }},
          {},
          {"Quit", "Ctrl+Q", [&] { window.Close(); }}};
}

MenuItems gameMenu(MainWindow& window) {
  Play& play = window.controllers().play;
  using PausePage = PauseMenu::Page;
  const auto inPlay = [&] { return window.page() == Page::play; };
  const auto opens = [&](PausePage page) { return [&, page] { window.showPlay().openMenu(page); }; };
  const auto deals = [&](std::optional<Level> level) {
    return [&, level] {
      window.showPlay();
      level ? play.newGame(*level) : play.nextGame();
    };
  };
  MenuItem pencil = checkItem(
      "Pencil", [&] { return play.isPencilling(); }, [&] { play.setPencilling(!play.isPencilling()); }, "Ctrl+E");
  pencil.isEnabled = [&] { return window.page() == Page::play && play.hasOneAnswer(); };
  return {{"New game", "Ctrl+N", deals(std::nullopt)},
          {"Daily puzzle", "Ctrl+Shift+N", deals(Level::daily)},
          {"Daily calendar", "Ctrl+Shift+Y", opens(PausePage::daily)},
          {"Difficulty, or a code…", "Ctrl+D", opens(PausePage::levels)},
          {},
          {"Nudge", "Ctrl+M", [&] { play.nudge(); }, inPlay},
          {"Reread the last hint", "Ctrl+Shift+H", [&] { play.rereadHint(); },
           [&, inPlay] { return inPlay() && play.run().state().lastHint; }},
          pencil,
          {"Study this puzzle", "Ctrl+G", [&] { window.controllers().studyGame(); }, inPlay},
          {"Copy the code", "Ctrl+Shift+D",
           [&, inPlay] {
             Controllers& all = window.controllers();
             copyCode(all, inPlay() ? play.run().state().deal.code : codeOf(all.assistant.model().puzzle()));
           },
           [&, inPlay] {
             return inPlay() || (window.page() == Page::assistant && window.controllers().assistant.hasPuzzle());
           }},
          {},
          {"Statistics", "Ctrl+I", opens(PausePage::statistics)},
          {"Settings", "Ctrl+,", opens(PausePage::settings)}};
}

MenuItems guessingMenu(MainWindow& window) {
  Guessing& guessing = window.controllers().assistant.guessing;
  const auto item = [&](std::string label, std::string key, void (Guessing::*act)(), bool (Guessing::*can)() const) {
    MenuItem made = assistantItem(window, std::move(label), std::move(key), [&guessing, act] { (guessing.*act)(); });
    made.isEnabled = [isThere = made.isEnabled, &guessing, can] { return isThere() && (guessing.*can)(); };
    return made;
  };
  return {item("Rule out what led to the dead end", "Ctrl+Shift+G", &Guessing::refute, &Guessing::canRefute),
          item("Abandon the last supposition", "Ctrl+B", &Guessing::abandon, &Guessing::isSupposing),
          item("Continue from the selected step", "Ctrl+Shift+J", &Guessing::continueFromHere,
               &Guessing::canContinueFromHere)};
}

/// Alt+2 and Alt+5.
MenuItem drawerItem(MainWindow& window, std::string label, std::string key, bool isColumn) {
  return assistantItem(window, std::move(label), std::move(key), [&window, isColumn] {
    Assistant& assistant = window.controllers().assistant;
    if (assistant.work.walkthrough()) assistant.work.backToNow();
    isColumn ? assistant.inspector.open() : assistant.inspector.close();
    assistant.pending.setWatched(!isColumn);
    if (Drawer& drawer = window.showAssistant().panel().drawer(); drawer.IsShown()) drawer.focus();
  });
}

MenuItems solveMenu(MainWindow& window) {
  Assistant& assistant = window.controllers().assistant;
  Play& play = window.controllers().play;
  const auto hint = [&] {
    if (window.page() == Page::learn) return window.controllers().learn.hint();
    window.page() == Page::play ? play.hint() : assistant.hints.give();
  };
  MenuItems items{
      {"Hint", "Ctrl+H", hint, [&] { return window.page() <= Page::assistant || window.page() == Page::learn; }},
      assistantItem(window, "Step", "F8", [&] { assistant.steps.step(); }),
      assistantItem(window, "Run or pause", "F5", [&] { assistant.steps.toggleRun(); }),
      assistantItem(
          window, "Worked solution", "F7", [&] { assistant.explainer.toggleWorkedSolution(); },
          [&] { return assistant.work.isShowing(Walkthrough::Kind::solution); }),
      assistantItem(window, "Press the panel's first button", "F9",
                    [&] { window.showAssistant().panel().performAction(); }),
      submenu("Guessing", guessingMenu(window)),
      {}};
  std::ranges::move(moreMenuOf(window), std::back_inserter(items));
  return items;
}

MenuItems viewMenu(MainWindow& window) {
  MenuItems items;
  for (std::size_t index = 0; index < pageNames.size(); ++index) {
    items.push_back({pageNames[index], "Ctrl+" + std::to_string(index + 1),
                     [&, index] { window.show(static_cast<Page>(index)).entered(); }});
  }
  items.emplace_back();
  items.push_back(assistantItem(window, "Candidates", "F6", [&] { window.showAssistant().candidates().showCursor(); }));
  items.push_back(assistantItem(window, "Your reasoning", "Alt+1", [&] {
    window.controllers().assistant.escape();
    window.showAssistant().panel().notes().SetFocus();
  }));
  items.emplace_back();
  WindowShape& shape = window.shape();
  items.push_back({"Zoom in", "Ctrl++", [&] { shape.zoom(1); }});
  items.back().secondKey = "Ctrl+=";
  items.push_back({"Zoom out", "Ctrl+-", [&] { shape.zoom(-1); }});
  items.push_back({"Usual size", "Ctrl+0", [&] { shape.zoom(0); }});
  items.push_back(assistantItem(window, "Projector view", "F11", [&] { shape.setProjecting(!shape.isProjecting()); }));
  MenuItems themes;
  for (const auto& [theme, label] : themeLabels) {
    themes.push_back(checkItem(
        label, [&, theme = theme] { return window.controllers().profile.settings->theme == theme; },
        [&, theme = theme] { window.controllers().setTheme(theme); }));
  }
  items.push_back(submenu("Theme", std::move(themes)));
  return items;
}

MenuItems helpMenu(MainWindow& window) {
  const auto opens = [&](HelpTopic topic) { return [&, topic] { showHelp(&window, menuBarOf(window), topic); }; };
  return {{"Keys", "F1", opens(HelpTopic::keys)},
          {"The lesson on this step", "F2", [&] { window.controllers().openLessonOnShown(); }},
          {"How to play", "F3", [&] { window.showPlay().openMenu(PauseMenu::Page::rules); }},

          {"Using the Assistant", {}, opens(HelpTopic::assistant)},
          {"Writing a puzzle", {}, opens(HelpTopic::notation)},
          {"Making a worksheet", {}, opens(HelpTopic::worksheets)},
          {},
          {"About", {}, opens(HelpTopic::about)}};
}

}  // namespace

MenuItems moreMenuOf(MainWindow& window) {
  Assistant& assistant = window.controllers().assistant;
  MenuItems automatic = autoMenu(assistant);
  automatic.push_back(assistantItem(window, "The next of these", "Ctrl+U", [&] { cycleAuto(assistant); }));
  return {assistantItem(window, "Am I right so far?", "Ctrl+K", [&] { assistant.hints.checkProgress(); }),
          assistantItem(window, "Other steps", "Ctrl+J", [&] { assistant.steps.listAvailable(); }),
          onlyIf(assistantItem(window, "Worked solution from my board", "Shift+F7",
                               [&] { assistant.explainer.showWorkedSolution(true); }),
                 assistant, [](const Document& work) { return !work.assumptions().empty(); }),
          assistantItem(window, "Note a relation…", "Ctrl+Shift+E",
                        [&] { window.CallAfter([&] { askForNote(&window, assistant); }); }),
          assistantItem(window, "Restart", "Ctrl+R", [&] { assistant.moves.restart(); }),
          {},
          drawerItem(window, "Inspect a column", "Alt+5", true),
          drawerItem(window, "The solver's queue", "Alt+2", false),
          assistantItem(window, "Solutions", "Alt+4", [&] { assistant.solutions.show(); }),
          {},
          assistantItem(
              window, "Practice", "Ctrl+T", [&] { assistant.practice.setOn(!assistant.practice.isOn()); },
              [&] { return assistant.practice.isOn(); }),
          submenu("Auto", std::move(automatic)),
          submenu("Speed of Run", speedMenu(assistant)),
          submenu("Techniques", techniqueMenu(assistant)),
          {},
          assistantItem(window, "Next puzzle", "", [&] { assistant.ending.openNextPuzzle(false); }),
          assistantItem(window, "A harder puzzle", "", [&] { assistant.ending.openNextPuzzle(true); })};
}

MenuItems menuBarOf(MainWindow& window) {
  Assistant& assistant = window.controllers().assistant;
  Play& play = window.controllers().play;
  const auto hasHistory = [&] {
    return window.page() == Page::play
               ? play.hasOneAnswer()
               : window.page() == Page::assistant && assistant.hasPuzzle() && !assistant.editor.isOpen();
  };
  MenuItem redo{"Redo", "Ctrl+Y", [&] { window.page() == Page::play ? play.redo() : assistant.moves.redo(); },
                hasHistory};
  redo.secondKey = "Ctrl+Shift+Z";
  const auto copy = [&](const std::string& text) {
    copyToClipboard(text);
    window.controllers().notices.readOut.notify("Copied the worked solution as Markdown.");
  };
  const MenuItems edit{
      {"Undo", "Ctrl+Z", [&] { window.page() == Page::play ? play.undo() : assistant.moves.undo(); }, hasHistory},
      redo,

      assistantItem(window, "The letter's menu", {},
                    [&] { window.CallAfter([&] { window.showAssistant().candidates().offerLetterMenu(); }); }),
      {},
      {"Enter a puzzle", "Ctrl+L",
       [&] {
         assistant.editor.close();
         window.showAssistant().bar().focusEntry();
       }},
      {"Edit the puzzle, or copy one", "Ctrl+Shift+P",
       [&] {
         window.showAssistant();
         assistant.editor.open();
       }},
      submenu("Conditions and question", problemMenu(window)),
      submenu("Base and zero rule", rulesMenu(assistant, [&] { return window.showAssistant().bar().enteredText(); })),
      assistantItem(window, "Copy the worked solution", "Ctrl+Shift+C",
                    [&, copy] { assistant.explainer.exportMarkdown(copy); })};
  return {submenu("File", fileMenu(window)), submenu("Edit", edit),
          submenu("Game", gameMenu(window)), submenu("Solve", solveMenu(window)),
          submenu("View", viewMenu(window)), submenu("Help", helpMenu(window))};
}

}  // namespace alphametic::ui
