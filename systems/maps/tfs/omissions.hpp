// What a pack's files say that has no effect here. `check` lists each once, with its places.
#pragma once

#include <map>

#include "server/content/pack.hpp"
#include "systems/maps/tfs/xml_file.hpp"

namespace tessera::tfs {

// One of the pack's services.
struct Omissions {
  struct Place {
    std::string file;
    int line = 0;
  };
  std::map<std::string, std::vector<Place>> all;

  // `what` follows "not honoured: ". Those with the same words are of one kind.
  void add(const XmlFile& file, Tag at, const std::string& what) {
    all[what].push_back({file.name(), file.line_of(at)});
  }
};

// Once all is read: one warning for any command, and the list and the counts for `check`.
void report_omissions(Pack& pack, const Path& folder);

}  // namespace tessera::tfs
