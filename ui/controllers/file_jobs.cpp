#include "ui/controllers/file_jobs.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/files.hpp"
#include "alphametic/library/library.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic::ui {

FileJobs::FileJobs(Profile& profile, const Post& post, Notices& notices)
    : profile_(profile), notices_(notices), fileQueue_(post, [this](const std::string& cause) {
        notices_.add(say("Not saved: {cause}.", {{"cause", cause}}), Tone::bad);
      }) {}

void FileJobs::save(const std::filesystem::path& path, std::string bytes, std::vector<Action> offers) {
  fileQueue_.add([this, path, bytes = std::move(bytes), offers = std::move(offers)](const std::stop_token&) {
    writeAtomically(path, bytes);
    return [this, path, offers] { notices_.add(say("Saved {path}", {{"path", path.string()}}), Tone::good, offers); };
  });
}

void FileJobs::listCollections(std::function<void(const std::vector<std::string>&)> receive) {
  fileQueue_.add([folders = profile_.folders, receive = std::move(receive)](const std::stop_token&) {
    return [receive, names = ownCollectionNames(folders)] { receive(names); };
  });
}

FileQueue::Completion FileJobs::collectionNews(Text text, std::vector<Action> offers) {
  return [this, text = std::move(text), offers = std::move(offers)] {
    notices_.add(text, Tone::good, offers);
    collectionsChanged.notify();
  };
}

void FileJobs::collect(std::string name, std::vector<LibraryEntry> entries, std::vector<Action> offers) {
  fileQueue_.add([this, folders = profile_.folders, name = std::move(name), entries = std::move(entries),
                  offers = std::move(offers)](const std::stop_token& hurry) {
    const std::size_t added = addToCollection(folders, name, entries, hurry);
    const char* pattern = added < entries.size() ? "Added {puzzles} to “{name}”; it had the rest already."
                                                 : "Added {puzzles} to “{name}”.";
    return collectionNews(say(pattern, {{"puzzles", counted(added, "puzzle")}, {"name", name}}), offers);
  });
}

void FileJobs::removeFromCollections(std::vector<LibraryEntry> entries) {
  fileQueue_.add([this, folders = profile_.folders, entries = std::move(entries)](const std::stop_token& hurry) {
    const std::size_t removed = alphametic::removeFromCollections(folders, entries, hurry);
    return collectionNews(say("Removed {puzzles}.", {{"puzzles", counted(removed, "puzzle")}}),
                          {{"Put back", [this, entries] { putBack(entries); }}});
  });
}

void FileJobs::renameCollection(std::string name, std::string newName, std::function<void()> done) {
  fileQueue_.add([this, folders = profile_.folders, name = std::move(name), newName = std::move(newName),
                  done = std::move(done)](const std::stop_token& hurry) {
    alphametic::renameCollection(folders, name, newName, hurry);
    return [done, tell = collectionNews(say("“{name}” is now “{other}”.", {{"name", name}, {"other", newName}}))] {
      done();
      tell();
    };
  });
}

void FileJobs::deleteCollection(std::string name) {
  fileQueue_.add([this, folders = profile_.folders, name = std::move(name)](const std::stop_token& hurry) {
    alphametic::deleteCollection(folders, name, hurry);
    return collectionNews(say("Deleted “{name}”.", {{"name", name}}));
  });
}

void FileJobs::putBack(std::vector<LibraryEntry> entries) {
  fileQueue_.add([this, folders = profile_.folders, entries = std::move(entries)](const std::stop_token& hurry) {
    std::map<std::string, std::vector<LibraryEntry>> byCollection;
    for (const LibraryEntry& entry : entries) {
      if (entry.isOwn) byCollection[entry.collection].push_back(entry);
    }
    std::size_t added = 0;
    for (const auto& [name, own] : byCollection) added += addToCollection(folders, name, own, hurry);
    return collectionNews(say("Put back {puzzles}.", {{"puzzles", counted(added, "puzzle")}}));
  });
}

}  // namespace alphametic::ui
