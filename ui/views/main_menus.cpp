#include "ui/views/main_menus.hpp"

#include "ui/views/assistant/assistant_menus.hpp"
#include "ui/views/file_commands.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/theme.hpp"

namespace alphametic::ui {
namespace {

MenuItem assistantItem(MainWindow& window, std::string label, std::string key, std::function<void()> perform) {
  Assistant& assistant = window.controllers().assistant;
  return {std::move(label), std::move(key), std::move(perform),
          [&] { return window.page() == Page::assistant && assistant.hasPuzzle(); }};
}

MenuItems fileMenu(MainWindow& window) {
  Assistant& assistant = window.controllers().assistant;
  const auto reopen = [&] {
    assistant.reopenPrevious();
    window.showAssistant();
  };
  return {{"Open…", "Ctrl+O", [&] { chooseFile(window); }},
          assistantItem(window, "Save work as…", "Ctrl+S", [&] { saveWorkAs(window); }),
          {"Reopen the previous work", "Ctrl+Shift+O", reopen, [&] { return assistant.canReopenPrevious(); }},
          {},
          assistantItem(window, "Export the worked solution…", "Ctrl+Shift+S", [&] { exportSolution(window); }),
          {"Worksheet…", "Ctrl+P", [&] { window.makeWorksheet(); }},
          {},
          {"Quit", "Ctrl+Q", [&] { window.quit(); }}};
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
  pencil.isEnabled = [&] { return window.page() == Page::play && play.offersPencil(); };
  return {{"New game", "Ctrl+N", deals(std::nullopt)},
          {"Daily puzzle", "Ctrl+Shift+N", deals(Level::daily)},
          {"Difficulty, or a code…", "Ctrl+D", opens(PausePage::difficulty)},
          {},
          pencil,
          {"Study this puzzle", "Ctrl+G", [&] { window.showPlay().study(); }, inPlay},
          {"Copy the code", "Ctrl+Shift+D", [&] { window.showPlay().copyCode(); }, inPlay},
          {},
          {"Statistics", "Ctrl+I", opens(PausePage::statistics)},
          {"Settings", "Ctrl+,", opens(PausePage::settings)}};
}

MenuItems solveMenu(MainWindow& window) {
  Assistant& assistant = window.controllers().assistant;
  Play& play = window.controllers().play;
  MenuItem automatic = assistantItem(window, "Auto", "Ctrl+U", [&] {
    assistant.changeSettings([on = !assistant.settings().autoRun](Settings& all) { all.autoRun = on; });
  });
  automatic.isChecked = [&] { return assistant.settings().autoRun; };
  MenuItem practice =
      assistantItem(window, "Practice", "Ctrl+T", [&] { assistant.setPractising(!assistant.isPractising()); });
  practice.isChecked = [&] { return assistant.isPractising(); };
  return {
      {"Hint", "Ctrl+H", [&] { window.page() == Page::play ? play.hint() : assistant.hint(); },
       [&] { return window.page() <= Page::assistant; }},
      assistantItem(window, "Step", "F8", [&] { assistant.step(); }),
      assistantItem(window, "Run or pause", "F5", [&] { assistant.toggleRun(); }),
      assistantItem(window, "Other steps", "Ctrl+J", [&] { assistant.listAvailable(); }),
      assistantItem(window, "Am I right so far?", "Ctrl+K", [&] { assistant.askProgress(); }),
      assistantItem(window, "Press the card's first button", "F9", [&] { window.showAssistant().performCardAction(); }),
      {},
      automatic,
      practice,
      submenu("Speed", speedMenu(assistant)),
      submenu("Techniques", techniqueMenu(assistant))};
}

MenuItems viewMenu(MainWindow& window) {
  MenuItems items;
  for (std::size_t index = 0; index < pageNames.size(); ++index) {
    items.push_back({pageNames[index], "Ctrl+" + std::to_string(index + 1),
                     [&, index] { window.show(static_cast<Page>(index)).entered(); }});
  }
  items.emplace_back();
  items.push_back(assistantItem(window, "Candidates", "F6", [&] { window.showAssistant().candidates().SetFocus(); }));
  for (std::size_t index = 0; index < SidePanel::tabNames.size(); ++index) {
    items.push_back(
        assistantItem(window, std::string(SidePanel::tabNames[index]), "Alt+" + std::to_string(index + 1),
                      [&, index] { window.showAssistant().side().showTab(static_cast<SidePanel::Tab>(index), true); }));
  }
  items.emplace_back();
  MenuItems themes;
  for (const auto& [theme, label] : themeLabels) {
    themes.push_back(checkItem(
        label, [&, theme = theme] { return window.controllers().profile.settings->theme == theme; },
        [&, theme = theme] { window.setTheme(theme); }));
  }
  items.push_back(submenu("Theme", std::move(themes)));
  return items;
}

MenuItems helpMenu(MainWindow& window) {
  Assistant& assistant = window.controllers().assistant;
  const auto explainTechnique = [&] {
    const Step* step = window.page() == Page::assistant && assistant.hasPuzzle() ? assistant.spotlight().step : nullptr;
    window.help().open(step != nullptr ? step->technique.value_or(technique::leadingZero) : technique::leadingZero);
  };
  return {{"Keys", "F1", [&] { window.help().open(HelpWindow::Topic::keys); }},
          {"Techniques", "F2", explainTechnique},
          {"How to play", "F3", [&] { window.showPlay().openMenu(PauseMenu::Page::rules); }},
          {"Guided solve", "F4", [&] { window.showAssistant().tour().start(); }},
          {"Using the Assistant", {}, [&] { window.help().open(HelpWindow::Topic::assistant); }},
          {"Writing a puzzle", {}, [&] { window.help().open(HelpWindow::Topic::notation); }},
          {"Making a worksheet", {}, [&] { window.help().open(HelpWindow::Topic::worksheets); }},
          {},
          {"About", {}, [&] { window.help().open(HelpWindow::Topic::about); }}};
}

}  // namespace

MenuItems menuBarOf(MainWindow& window) {
  Assistant& assistant = window.controllers().assistant;
  MenuItem redo = assistantItem(window, "Redo", "Ctrl+Y", [&] { assistant.redo(); });
  redo.secondKey = "Ctrl+Shift+Z";
  const MenuItems edit{
      assistantItem(window, "Undo", "Ctrl+Z", [&] { assistant.undo(); }),
      redo,
      assistantItem(window, "Restart", "Ctrl+R", [&] { assistant.restart(); }),
      {},
      {"Enter a puzzle", "Ctrl+L", [&] { window.showAssistant().toolbar().focusEntry(); }},
      submenu("Base and zero rule",
              rulesMenu(assistant, [&] { return window.showAssistant().toolbar().enteredText(); })),
      assistantItem(window, "Copy the worked solution", "Ctrl+Shift+C",
                    [&] {
                      assistant.exportMarkdown([&](const std::string& text) {
                        copyToClipboard(text);
                        window.readOut("Copied the worked solution as Markdown.");
                      });
                    }),
  };
  return {submenu("File", fileMenu(window)), submenu("Edit", edit),
          submenu("Game", gameMenu(window)), submenu("Solve", solveMenu(window)),
          submenu("View", viewMenu(window)), submenu("Help", helpMenu(window))};
}

}  // namespace alphametic::ui
