// An XML file of a pack, read as leniently as its meaning allows. Names match in any letter case, and of
// a repeated attribute the first counts.
#pragma once

#include <memory>
#include <pugixml.hpp>

#include "server/base/faults.hpp"
#include "server/base/files.hpp"

namespace tessera::tfs {

using Tag = pugi::xml_node;

bool is_named(Tag element, std::string_view name);
std::vector<Tag> children_named(Tag parent, std::string_view name);
// The first, or an empty element, which has no attributes.
Tag child_named(Tag parent, std::string_view name);
// An empty one if there is none.
pugi::xml_attribute attribute_named(Tag element, std::string_view name);
// Without surrounding space.
std::optional<std::string_view> text_of(Tag element, std::string_view attribute);

struct Bounds {
  int least = 0;
  int most = std::numeric_limits<int>::max();
};

class XmlFile {
 public:
  // Nothing, after an error, if it cannot be read or is not well-formed. Another root is a warning.
  static std::optional<XmlFile> read(Faults& faults, const Path& path, std::string_view root);

  // Of a file that the pack may lack, in any letter case.
  static std::optional<XmlFile> find(Faults& faults, const Path& folder, std::string_view relative,
                                     std::string_view root);

  const std::string& name() const { return name_; }
  Tag root() const { return document_->document_element(); }
  int line_of(Tag element) const { return line_at(element.offset_debug()); }
  void warn(Tag at, std::string message) const;
  void error(Tag at, std::string message) const;

  // Nothing if it is absent, or with a warning if it is no number. Past a bound it is that bound.
  std::optional<int> number(Tag element, std::string_view attribute, Bounds bounds = {}) const;
  // From 1, true, yes or their opposites.
  std::optional<bool> flag(Tag element, std::string_view attribute) const;

 private:
  XmlFile(Faults& faults, std::string name) : faults_(&faults), name_(std::move(name)) {}
  int line_at(std::ptrdiff_t offset) const;

  Faults* faults_;
  std::string name_;
  std::unique_ptr<pugi::xml_document> document_ = std::make_unique<pugi::xml_document>();
  std::vector<std::ptrdiff_t> line_ends_;
};

// The ids that an element names, as `id="1-3;7"` or as `fromid="1" toid="3"`. Both ends count.
struct IdRange {
  int first = 0;
  int last = 0;
};
std::vector<IdRange> id_ranges(const XmlFile& file, Tag element, std::string_view id_attribute);

}  // namespace tessera::tfs
