#include "ui/wx/assistant/assistant_menus.hpp"
#include "ui/wx/kit/clipboard.hpp"
#include "ui/wx/main_window.hpp"

namespace alphametic::ui {

MenuItem MainWindow::assistantItem(std::string label, std::string key, std::function<void()> perform) {
  return {std::move(label), std::move(key), std::move(perform),
          [this] { return page_ == Page::assistant && assistant_.hasPuzzle(); }};
}

MenuItems MainWindow::menuBar() {
  MenuItem redo = assistantItem("Redo", "Ctrl+Y", [this] { assistant_.redo(); });
  redo.secondKey = "Ctrl+Shift+Z";
  const MenuItems edit{
      assistantItem("Undo", "Ctrl+Z", [this] { assistant_.undo(); }),
      redo,
      assistantItem("Restart", "Ctrl+R", [this] { assistant_.restart(); }),
      {},
      {"Enter a puzzle", "Ctrl+L", [this] { showAssistant().toolbar().focusEntry(); }},
      submenu("Base and zero rule", rulesMenu(assistant_, [this] { return showAssistant().toolbar().enteredText(); })),
      assistantItem("Copy the worked solution", "Ctrl+Shift+C",
                    [this] {
                      assistant_.exportMarkdown([this](const std::string& text) {
                        copyToClipboard(text);
                        say("Copied the worked solution as Markdown.");
                      });
                    }),
  };
  return {submenu("File", fileMenu()),   submenu("Edit", edit),       submenu("Game", gameMenu()),
          submenu("Solve", solveMenu()), submenu("View", viewMenu()), submenu("Help", helpMenu())};
}

MenuItems MainWindow::fileMenu() {
  const auto reopen = [this] {
    assistant_.reopenPrevious();
    showAssistant();
  };
  return {{"Open…", "Ctrl+O", [this] { chooseFile(); }},
          assistantItem("Save work as…", "Ctrl+S", [this] { saveWork(); }),
          {"Reopen the previous work", "Ctrl+Shift+O", reopen, [this] { return assistant_.canReopenPrevious(); }},
          {},
          assistantItem("Export the worked solution…", "Ctrl+Shift+S", [this] { exportSolution(); }),
          {"Worksheet…", "Ctrl+P", [this] { makeWorksheet(); }},
          {},
          {"Quit", "Ctrl+Q", [this] { quit(); }}};
}

MenuItems MainWindow::gameMenu() {
  using PausePage = PauseMenu::Page;
  const auto inPlay = [this] { return page_ == Page::play; };
  const auto opens = [this](PausePage page) { return [this, page] { showPlay().openMenu(page); }; };
  const auto deals = [this](std::optional<Level> level) {
    return [this, level] {
      showPlay();
      level ? play_.newGame(*level) : play_.nextGame();
    };
  };
  MenuItem pencil = checkItem(
      "Pencil", [this] { return play_.isPencilling(); }, [this] { play_.setPencilling(!play_.isPencilling()); },
      "Ctrl+E");
  pencil.isEnabled = [this] { return page_ == Page::play && play_.offersPencil(); };
  return {{"New game", "Ctrl+N", deals(std::nullopt)},
          {"Daily puzzle", "Ctrl+Shift+N", deals(Level::daily)},
          {"Difficulty, or a code…", "Ctrl+D", opens(PausePage::difficulty)},
          {},
          pencil,
          {"Study this puzzle", "Ctrl+G", [this] { showPlay().study(); }, inPlay},
          {"Copy the code", "Ctrl+Shift+D", [this] { showPlay().copyCode(); }, inPlay},
          {},
          {"Statistics", "Ctrl+I", opens(PausePage::statistics)},
          {"Settings", "Ctrl+,", opens(PausePage::settings)}};
}

MenuItems MainWindow::solveMenu() {
  MenuItem automatic = assistantItem("Auto", "Ctrl+U", [this] {
    assistant_.changeSettings([on = !assistant_.settings().autoRun](Settings& all) { all.autoRun = on; });
  });
  automatic.isChecked = [this] { return assistant_.settings().autoRun; };
  MenuItem practice =
      assistantItem("Practice", "Ctrl+T", [this] { assistant_.setPractising(!assistant_.isPractising()); });
  practice.isChecked = [this] { return assistant_.isPractising(); };
  return {{"Hint", "Ctrl+H", [this] { page_ == Page::play ? play_.hint() : assistant_.hint(); },
           [this] { return page_ <= Page::assistant; }},
          assistantItem("Step", "F8", [this] { assistant_.step(); }),
          assistantItem("Run or pause", "F5", [this] { assistant_.toggleRun(); }),
          assistantItem("Other steps", "Ctrl+J", [this] { assistant_.listAvailable(); }),
          assistantItem("Am I right so far?", "Ctrl+K", [this] { assistant_.askProgress(); }),
          assistantItem("Press the card's first button", "F9", [this] { showAssistant().performCardAction(); }),
          {},
          automatic,
          practice,
          submenu("Speed", speedMenu(assistant_)),
          submenu("Techniques", techniqueMenu(assistant_))};
}

MenuItems MainWindow::viewMenu() {
  MenuItems items;
  for (std::size_t index = 0; index < screens_.size(); ++index) {
    items.push_back({pageNames[index], "Ctrl+" + std::to_string(index + 1),
                     [this, index] { show(static_cast<Page>(index)).entered(); }});
  }
  items.emplace_back();
  items.push_back(assistantItem("Candidates", "F6", [this] { showAssistant().candidates().SetFocus(); }));
  for (std::size_t index = 0; index < SidePanel::tabNames.size(); ++index) {
    items.push_back(
        assistantItem(std::string(SidePanel::tabNames[index]), "Alt+" + std::to_string(index + 1),
                      [this, index] { showAssistant().side().showTab(static_cast<SidePanel::Tab>(index), true); }));
  }
  items.emplace_back();
  MenuItems themes;
  for (const auto& [theme, label] : themeLabels) {
    themes.push_back(checkItem(
        label, [this, theme = theme] { return profile_.settings->theme == theme; },
        [this, theme = theme] { setTheme(theme); }));
  }
  items.push_back(submenu("Theme", std::move(themes)));
  return items;
}

MenuItems MainWindow::helpMenu() {
  const auto explainTechnique = [this] {
    const Step* step = page_ == Page::assistant && assistant_.hasPuzzle() ? assistant_.spotlight().step : nullptr;
    help().open(step != nullptr ? step->technique.value_or(technique::leadingZero) : technique::leadingZero);
  };
  return {{"Keys", "F1", [this] { help().open(HelpWindow::Topic::keys); }},
          {"Techniques", "F2", explainTechnique},
          {"How to play", "F3", [this] { showPlay().openMenu(PauseMenu::Page::rules); }},
          {"Guided solve", "F4", [this] { showAssistant().tour().start(); }},
          {"Using the Assistant", {}, [this] { help().open(HelpWindow::Topic::assistant); }},
          {"Writing a puzzle", {}, [this] { help().open(HelpWindow::Topic::notation); }},
          {"Making a worksheet", {}, [this] { help().open(HelpWindow::Topic::worksheets); }},
          {},
          {"About", {}, [this] { help().open(HelpWindow::Topic::about); }}};
}

}  // namespace alphametic::ui
