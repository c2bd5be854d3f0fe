// What the adapter knows of a TFS data/ folder. All of it is read as the pack loads, so that no script waits
// for a disk.
#pragma once

#include <map>
#include <set>

#include "server/content/pack.hpp"

namespace tessera::tfs {

class TextFiles;

struct ScriptFile {
  std::string path;  // under the folder, as it is spelled there
  std::string text;
};

struct ScriptFolder {
  Path folder;
  Pack* loading = nullptr;                 // until the pack's map is read
  std::map<std::string, ScriptFile> lua;   // by `key_of` its path
  std::map<std::string, Value> xml;        // likewise, those that have been asked for; null for none
  std::vector<std::string> item_entries;   // of items.xml: a key, a zero byte, its value, a zero byte, ...
  std::map<int, std::size_t> entry_of_id;  // among those
  std::map<std::string, int> id_of_name;   // in lower case; the lowest
  ScriptFile config;                       // the config.lua beside the folder, by its whole path
  std::shared_ptr<TextFiles> files;        // for `io`

  std::set<std::string> talk_words;  // the first of each talkaction, in lower case

  static std::shared_ptr<ScriptFolder> read(Pack& pack, const Path& folder);

  // An element is a map of `tag`, `line`, `fields` and `children`, with names in lower case.
  // Null if there is no such file, or it was not asked for while the pack loaded.
  const Value& xml_file(std::string_view path, std::string_view root);
};

// In lower case, with forward slashes and no "." or "..". Nothing if it leads out of the folder.
std::optional<std::string> key_of(std::string_view path);

}  // namespace tessera::tfs
