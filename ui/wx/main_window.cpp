#include "ui/wx/main_window.hpp"

#include <fmt/format.h>
#include <wx/app.h>
#include <wx/display.h>
#include <wx/dnd.h>

#include "alphametic/wording/phrases.hpp"
#include "ui/common/log.hpp"
#include "ui/wx/kit/keys.hpp"
#include "ui/wx/kit/typography.hpp"

namespace alphametic::ui {
namespace {

wxSize withinScreen(wxSize size) {
  size.DecTo(wxDisplay().GetClientArea().GetSize());
  return size;
}

void postToWindow(const std::function<void()>& call) { wxTheApp->CallAfter(call); }

class FileDrop final : public wxFileDropTarget {
 public:
  explicit FileDrop(MainWindow& window) : window_(window) {}
  bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& files) override {
    if (!files.empty()) window_.openFile(files[0].fn_str().data());
    return !files.empty();
  }

 private:
  MainWindow& window_;
};

std::string progressText(const Assistant& assistant) {
  if (!assistant.hasPuzzle()) return {};
  const auto& unknowns = assistant.structure().unknowns;
  const auto solved = std::count_if(unknowns.begin(), unknowns.end(),
                                    [&](Variable v) { return assistant.engine().board()[v].solved(); });
  return fmt::format("{} of {} solved", solved,
                     counted(unknowns.size(), assistant.model().puzzle().blankCount > 0 ? "digit" : "letter"));
}

}  // namespace

MainWindow::MainWindow(const Folders& folders, const Opening& opening)
    : wxFrame(nullptr, wxID_ANY, "Alphametic", wxDefaultPosition, withinScreen({1200, 800})),
      profile_(folders, warnings()),
      play_(profile_, postToWindow),
      assistant_(profile_, postToWindow, warnings()),
      browser_(profile_, postToWindow, warnings()),
      workshop_(profile_, postToWindow),
      printing_(postToWindow) {
  applyTheme(profile_.settings->theme);
  setMenuBar(*this, menuBar());

  auto* panel = new wxPanel(this);
  notebook_ = new wxNotebook(panel, wxID_ANY);
  // A screen is built when it is first shown, which keeps the start quick.
  for (const char* name : pageNames) notebook_->AddPage(new wxPanel(notebook_), name);
  notebook_->SetMinSize({200, 200});
  noticeBar_ = new Bar(panel);
  tip_ = makeNote(panel, 1);
  tip_->SetName("Status");
  progress_ = makeLabel(panel, "", "muted");
  auto* statusLine = new wxBoxSizer(wxHORIZONTAL);
  statusLine->Add(tip_, 1, wxALIGN_CENTER_VERTICAL | wxLEFT, spacing - 2);
  statusLine->Add(progress_, 0, wxALIGN_CENTER_VERTICAL | wxLEFT | wxRIGHT, spacing - 2);
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(notebook_, 1, wxEXPAND);
  column->Add(noticeBar_, 0, wxEXPAND | wxLEFT | wxRIGHT | wxTOP, spacing);
  column->Add(statusLine, 0, wxEXPAND | wxALL, 4);
  panel->SetSizer(column);

  SetMinSize(withinScreen({800, 600}));
  SetDropTarget(new FileDrop(*this));
  notebook_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& event) {
    show(static_cast<Page>(event.GetSelection()));
    CallAfter([this] { current().entered(); });  // GTK moves the focus itself after a click on a tab.
  });
  Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
    const bool isOurs = !isMenuOpen() && wxGetTopLevelParent(dynamic_cast<wxWindow*>(event.GetEventObject())) == this;
    event.Skip(!isOurs || !(current().onKey(event) || (event.ControlDown() && offerKeyToMenus(this))));
  });
  Bind(wxEVT_SIZE, [](wxSizeEvent& event) {
    scaleTextTo({static_cast<double>(event.GetSize().x), static_cast<double>(event.GetSize().y)});
    event.Skip();
  });
  Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) { onClose(event); });
  Bind(wxEVT_ICONIZE, [this](wxIconizeEvent& event) { play_.setShown(!event.IsIconized() && page_ == Page::play); });
  Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
    CallAfter([this] { applyTheme(profile_.settings->theme); });
    event.Skip();
  });
  for (auto* said : {&play_.said, &assistant_.said})
    subscriptions_.push_back(said->subscribe([this](const std::string& text) { announce(this, text); }));
  subscriptions_.push_back(assistant_.changed.subscribe([this] {
    if (setText(progress_, page_ == Page::assistant ? progressText(assistant_) : ""))
      progress_->GetContainingSizer()->Layout();
  }));
  open(opening);
  showNotice();
}

MainWindow::~MainWindow() {
  // The views refer to the controllers, which would otherwise go first.
  notebook_->SetEvtHandlerEnabled(false);
  SetEvtHandlerEnabled(false);
  SendDestroyEvent();
  DestroyChildren();
}

void MainWindow::open(const Opening& opening) {
  if (!opening.file.empty() || !opening.puzzle.empty()) {
    assistant_.useOptions(opening.options);
    if (opening.file.empty()) assistant_.load(opening.puzzle);
    if (!opening.file.empty()) assistant_.openFile(opening.file);
    show(Page::assistant);
    return;
  }
  try {
    if (!opening.code.empty()) play_.playCode(opening.code);
  } catch (const InputError& error) {
    notify(capitalised(error.cause()) + ".", Tone::bad);
  }
  if (opening.level) play_.newGame(*opening.level, opening.seed);
  show(!play_.hasRun() && profile_.settings->assistantWasOpen ? Page::assistant : Page::play);
}

Screen* MainWindow::makeScreen(Page page, wxWindow* parent) {
  Host& host = *this;
  switch (page) {
    case Page::play: return new PlayScreen(parent, play_, host);
    case Page::assistant: return new AssistantScreen(parent, assistant_);
    case Page::library: return new LibraryScreen(parent, browser_, host);
    case Page::maker: break;
  }
  return new MakerScreen(parent, workshop_, profile_.folders, host);
}

Screen& MainWindow::show(Page page) {
  if (hasEntered_ && page == page_) return current();
  const bool isChange = std::exchange(hasEntered_, true);
  if (isChange) current().left();
  const auto index = static_cast<std::size_t>(page);
  if (screens_[index] == nullptr) {
    wxWindow* holder = notebook_->GetPage(index);
    screens_[index] = makeScreen(page, holder);
    holder->SetSizer(new wxBoxSizer(wxVERTICAL));
    holder->GetSizer()->Add(screens_[index], 1, wxEXPAND);
    holder->Layout();
  }
  page_ = page;
  notebook_->ChangeSelection(index);
  setMessage(tip_, {current().tip()});
  setText(progress_, page == Page::assistant ? progressText(assistant_) : "");
  // Good news is about the screen that was left.
  if (isChange && std::erase_if(notices_, [](const Card& card) { return card.tone == Tone::good; }) > 0) showNotice();
  progress_->GetParent()->Layout();
  current().entered();
  return current();
}

void MainWindow::onClose(wxCloseEvent& event) {
  current().left();
  assistant_.keep();
  const bool onAssistant = page_ == Page::assistant;
  if (onAssistant != profile_.settings->assistantWasOpen)
    profile_.settings.change([=](Settings& all) { all.assistantWasOpen = onAssistant; });
  event.Skip();
}

void MainWindow::playPuzzle(const Puzzle& puzzle) {
  try {
    play_.playPuzzle(puzzle);
    show(Page::play);
  } catch (const InputError& error) {
    notify(capitalised(error.cause()) + ".", Tone::warning);
  }
}

void MainWindow::studyPuzzle(const Puzzle& puzzle, const std::vector<Given>& choices) {
  assistant_.load(puzzle, choices);
  show(Page::assistant);
}

void MainWindow::say(const std::string& text) {
  announce(this, text);
  setMessage(tip_, {text, Tone::notice});
}

void MainWindow::setTheme(ThemeChoice theme) {
  profile_.settings.change([theme](Settings& all) { all.theme = theme; });
  applyTheme(theme);
}

void MainWindow::notify(std::string text, Tone tone, std::vector<Action> actions) {
  if (tone >= Tone::warning) log::warning(text);
  // Good news is replaced by the next; trouble waits until it has been seen.
  std::erase_if(notices_, [&](const Card& card) { return card.tone < Tone::warning || card.text == text; });
  actions.push_back(wayOut("Dismiss", [this] {
    notices_.pop_back();
    showNotice();
  }));
  notices_.push_back({tone, {}, std::move(text), std::move(actions)});
  if (hasEntered_) showNotice();
}

void MainWindow::showNotice() {
  noticeBar_->show(notices_.empty() ? std::nullopt : std::optional(notices_.back()), &current());
}

HelpWindow& MainWindow::help() {
  if (help_ == nullptr) help_ = new HelpWindow(this, menuBar());
  return *help_;
}

}  // namespace alphametic::ui
