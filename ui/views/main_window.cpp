#include "ui/views/main_window.hpp"

#include <wx/app.h>
#include <wx/display.h>
#include <wx/dnd.h>

#include "ui/views/file_commands.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"
#include "ui/views/main_menus.hpp"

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

}  // namespace

MainWindow::MainWindow(const Folders& folders, const Opening& opening)
    : wxFrame(nullptr, wxID_ANY, "Alphametic", wxDefaultPosition, withinScreen({1200, 800})),
      controllers_(folders, postToWindow, opening) {
  applyTheme(controllers_.profile.settings->theme);
  setMenuBar(*this, menuBarOf(*this));
  auto* panel = new wxPanel(this);
  notebook_ = new wxNotebook(panel, wxID_ANY);
  // A screen is built when it is first shown, which keeps the start quick.
  for (const char* name : pageNames) notebook_->AddPage(new wxPanel(notebook_), name);
  notebook_->SetMinSize({200, 200});
  footer_ = new Footer(panel);
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(notebook_, 1, wxEXPAND);
  column->AddSpacer(4);
  column->Add(footer_, 0, wxEXPAND | wxLEFT | wxRIGHT, spacing);
  column->AddSpacer(4);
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
  Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
    saveWithin({});  // The controllers wait for the disk when they go, by which time the window has.
    event.Skip();
  });
  Bind(wxEVT_ICONIZE,
       [this](wxIconizeEvent& event) { controllers_.play.setShown(!event.IsIconized() && page_ == Page::play); });
  Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
    CallAfter([this] { applyTheme(controllers_.profile.settings->theme); });
    event.Skip();
  });
  for (auto* said : {&controllers_.play.said, &controllers_.assistant.said})
    subscriptions_.push_back(said->subscribe([this](const std::string& text) { announce(this, text); }));
  subscriptions_.push_back(controllers_.notices.changed.subscribe([this] { showFooter(); }));
  lettering().onMissingGlyphs = [this](const std::string& characters) {
    CallAfter([this, characters] { controllers_.notices.add(missingGlyphsWarning(characters), Tone::warning); });
  };
  enter(controllers_.firstPage);
}

MainWindow::~MainWindow() {
  lettering().onMissingGlyphs = nullptr;
  // The views refer to the controllers, which would otherwise go first.
  notebook_->SetEvtHandlerEnabled(false);
  SetEvtHandlerEnabled(false);
  SendDestroyEvent();
  DestroyChildren();
}

Screen* MainWindow::makeScreen(Page page, wxWindow* parent) {
  switch (page) {
    case Page::play: return new PlayScreen(parent, controllers_.play, *this);
    case Page::assistant: return new AssistantScreen(parent, controllers_.assistant);
    case Page::library: return new LibraryScreen(parent, controllers_.library, *this);
    case Page::maker: break;
  }
  return new MakerScreen(parent, controllers_.maker, *this);
}

Screen& MainWindow::show(Page page) {
  if (page == page_) return current();
  current().left();
  controllers_.notices.dropGoodNews();
  enter(page);
  return current();
}

void MainWindow::enter(Page page) {
  const auto index = static_cast<std::size_t>(page);
  if (screens_[index] == nullptr) {
    wxWindow* holder = notebook_->GetPage(index);
    screens_[index] = makeScreen(page, holder);
    subscriptions_.push_back(screens_[index]->footerChanged.subscribe([this] { showFooter(); }));
    holder->SetSizer(new wxBoxSizer(wxVERTICAL));
    holder->GetSizer()->Add(screens_[index], 1, wxEXPAND);
    holder->Layout();
  }
  page_ = page;
  notebook_->ChangeSelection(index);
  footer_->showStatus({current().tip()});
  showFooter();
  current().entered();
}

void MainWindow::showFooter() {
  const auto notice = controllers_.notices.latest();
  footer_->showProgress(current().progress());
  footer_->showCard(notice ? notice : current().guidance(), &current());
}

void MainWindow::saveWithin(std::chrono::milliseconds patience) {
  current().left();
  controllers_.saveBy(std::chrono::steady_clock::now() + patience, page_);
}

void MainWindow::openFile(const std::filesystem::path& path) {
  if (page_ == Page::maker && path.extension() != workExtension) return showMaker().openList(path);
  controllers_.assistant.openFile(path);
  showAssistant();
}

void MainWindow::playPuzzle(const Puzzle& puzzle) {
  controllers_.play.playPuzzle(puzzle);
  show(Page::play);
}

void MainWindow::studyPuzzle(const Puzzle& puzzle, const std::vector<Given>& choices) {
  controllers_.assistant.load(puzzle, choices);
  show(Page::assistant);
}

void MainWindow::makeWorksheet() { saveWorksheet(*this, current().worksheetSource()); }

void MainWindow::collect(const std::vector<LibraryEntry>& entries) { collectInto(*this, entries); }

void MainWindow::removeFromCollections(const std::vector<LibraryEntry>& entries) {
  controllers_.files.removeFromCollections(entries);
}

void MainWindow::readOut(const std::string& text) {
  announce(this, text);
  footer_->showStatus({text, Tone::notice});
}

void MainWindow::setTheme(ThemeChoice theme) {
  controllers_.profile.settings.change([theme](Settings& all) { all.theme = theme; });
  applyTheme(theme);
}

HelpWindow& MainWindow::help() {
  if (help_ == nullptr) help_ = new HelpWindow(this, menuBarOf(*this));
  return *help_;
}

}  // namespace alphametic::ui
