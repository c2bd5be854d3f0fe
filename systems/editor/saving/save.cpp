// Works out the pack's next files, tries them, and puts them in place.
#include <malloc.h>

#include "server/base/text.hpp"
#include "server/content/yaml.hpp"
#include "systems/editor/saving/corrections.hpp"
#include "systems/editor/saving/map_texts.hpp"
#include "systems/editor/saving/staged_files.hpp"
#include "systems/editor/saving/tfs_files.hpp"
#include "systems/editor/saving/yaml_text.hpp"

namespace tessera::editor {
namespace {

// A correction can break a label, which the next one mends.
constexpr int trials_max = 4;

using Bytes = std::map<Path, std::string>;

std::string bytes_of(const Bytes& files, const Path& file) {
  return files.contains(file) ? files.at(file) : "";
}

// With the line ends and the byte-order mark that it had. Other encodings become UTF-8.
std::string encoded_like(const std::string& old, const std::string& text) {
  const bool has_returns = old.find('\r') != std::string::npos;
  std::string bytes = old.starts_with("\xEF\xBB\xBF") ? old.substr(0, 3) : "";
  for (const char byte : text) bytes += byte == '\n' && has_returns ? "\r\n" : std::string(1, byte);
  return bytes;
}

Value parsed(const std::string& bytes) {
  Faults none;
  return parse_yaml(decode_text(bytes), {}, none).value_or(Value());
}

Result<std::string> amended(const Path& file, const std::string& bytes, const Value& wanted) {
  const auto text = amend_yaml(decode_text(bytes), wanted);
  if (!text) return fail("{}: {}", file.string(), text.error().message);
  return text->empty() && !bytes.empty() ? "\n" : encoded_like(bytes, *text);
}

class Saver {
 public:
  explicit Saver(const SaveOrder& order)
      : order_(order), boot_(*order.at_boot), latest_(*order.latest), saves_(*order.earlier) {
    for (const auto& [name, items] : order.lists) {
      const bool is_the_maps = boot_.otbm && !boot_.lists_in_manifests.contains(name);
      if (items != order.base_lists.at(name)) (is_the_maps ? map_lists_ : manifest_lists_).insert(name);
    }
  }

  Result<Saved> run() {
    return check_files()
        .and_then([&] { return stage_prefabs(); })
        .and_then([&] { return order_.has_lists ? stage_manifest() : Result<>(); })
        .and_then(
            [&] { return order_.has_map || order_.has_lists ? stage_map() : load().map([](const Pack&) {}); })
        .and_then([&] { return check_files(); })
        .and_then([&] { return staged_.put_in_place(); })
        .map([&] { return result(); });
  }

 private:
  static tl::unexpected<Error> changed(const Path& file, std::string_view cure) {
    return fail("{} has changed since the server read it, so nothing was saved. {} Your edits are kept.",
                file.string(), cure);
  }

  std::string expected(const Path& file) const {
    return order_.earlier->written.contains(file) ? order_.earlier->written.at(file)
                                                  : bytes_of(boot_.bytes, file);
  }

  // All of a kind count, since the trial loads them all.
  Result<> check_files() const {
    constexpr std::string_view reload = "Reload the pack, and save again.",
                               restart = "Restart the server, and save again.";
    const auto files_in = [](const Path& folder, const Bytes& known) {
      std::vector<Path> files = yaml_files_in(folder);
      for (const auto& [file, bytes] : known) {
        if (file.string().starts_with((folder / "").string())) files.push_back(file);
      }
      return files;
    };
    for (const Path& file : files_in(boot_.prefabs, order_.latest->bytes)) {
      if (read_file(file).value_or("") != bytes_of(order_.latest->bytes, file)) return changed(file, reload);
    }
    std::vector<Path> files =
        order_.has_map || order_.has_lists ? files_in(boot_.maps, boot_.bytes) : std::vector<Path>();
    if (order_.has_lists) files.push_back(boot_.manifest);
    for (const Path& file : files) {
      if (read_file(file).value_or("") != expected(file)) return changed(file, restart);
    }
    if (!boot_.otbm || (!order_.has_map && !order_.has_lists)) return {};
    for (const auto& [file, stamp] : boot_.otbm->stamps) {
      const Bytes& later = order_.earlier->stamps;
      if (stamp_of_file(file) != (later.contains(file) ? later.at(file) : stamp))
        return changed(file, restart);
    }
    return {};
  }

  Result<> stage_prefabs() {
    std::map<Path, Value> files;
    for (const PrefabDraft& draft : order_.prefabs) {
      const std::string name = lower_case(draft.name);
      const Path file = latest_.prefab_files.try_emplace(name, boot_.prefabs / "edits.yaml").first->second;
      const Value old = order_.latest->entry_of(name), wanted = parsed(draft.entry);
      if (old != parsed(draft.was) && old != wanted) {
        return fail(
            "\"{}\" has been changed in {} too, so nothing was saved. Discard the change of it here, or undo "
            "the one there.",
            draft.name, file.string());
      }
      Value& entries = files.try_emplace(file, parsed(bytes_of(latest_.bytes, file))).first->second;
      const auto spelt =
          std::ranges::find(entries.items, name, [](const Value& entry) { return lower_case(entry.key); });
      put_item(entries, std::string(spelt != entries.items.end() ? spelt->key : draft.name), wanted);
    }
    for (const auto& [file, entries] : files) {
      const bool is_needless = entries.items.empty() && !boot_.bytes.contains(file);
      const auto bytes = is_needless ? std::string() : amended(file, bytes_of(latest_.bytes, file), entries);
      if (!bytes) return tl::unexpected(bytes.error());
      if (*bytes == bytes_of(latest_.bytes, file)) continue;
      if (auto done = staged_.stage(file, latest_.bytes[file] = *bytes); !done) return done;
    }
    return {};
  }

  Result<> stage_yaml(const Path& file, const std::string& bytes) {
    if (bytes == expected(file) && !staged_.stand_ins().contains(file)) return {};
    return staged_.stage(file, saves_.written[file] = bytes);
  }

  Result<> stage_manifest() {
    const std::string bytes = bytes_of(boot_.bytes, boot_.manifest);
    if (manifest_lists_.empty()) return stage_yaml(boot_.manifest, bytes);
    Value manifest = parsed(bytes), world = item_of(manifest, "world");
    for (const std::string& name : manifest_lists_) {
      const auto& base = order_.base_lists.at(name).items;
      const auto& spelt = item_of(world, name).items;
      Value list = order_.lists.at(name);
      for (Value& item : list.items) {
        const auto index = static_cast<std::size_t>(std::ranges::find(base, item) - base.begin());
        if (index < base.size() && spelt.size() == base.size() && item_of(world, name).is_list())
          item = spelt[index];
      }
      put_item(world, name, std::move(list));
    }
    put_item(manifest, "world", std::move(world));
    return amended(boot_.manifest, bytes, manifest).and_then([&](const std::string& next) {
      return stage_yaml(boot_.manifest, next);
    });
  }

  Result<> stage_binary(const Path& file,
                        const std::function<Result<std::string>(const std::string&)>& amend) {
    const auto present = read_file(file);
    if (std::error_code error; !present && std::filesystem::exists(file, error))
      return fail("Cannot read {}: {}.", file.string(), present.error().message);
    const auto next = amend(saves_.originals.try_emplace(file, present.value_or("")).first->second);
    if (!next) return fail("{}: {}", file.string(), next.error().message);
    return *next == present.value_or("") ? Result<>() : staged_.stage(file, *next);
  }

  Result<> stage_tfs_files(const MapTexts& maps) {
    const PackFiles::Otbm& files = boot_.otbm.value();
    const auto stage_list = [&](const Path& file, const std::string& name, auto amend) {
      if (!map_lists_.contains(name) && !saves_.originals.contains(file)) return Result<>();
      return stage_binary(file, [&](const std::string& bytes) {
        return map_lists_.contains(name) ? amend(bytes, order_.base_lists.at(name), order_.lists.at(name))
                                         : bytes;
      });
    };
    const auto amend_map = [&](const std::string& bytes) {
      return amend_otbm(bytes, order_, map_lists_, [&](Key key) { return maps.states(key); });
    };
    return stage_binary(files.map, amend_map)
        .and_then([&] { return stage_list(files.houses, type_of<Houses>().name, amend_houses_xml); })
        .and_then([&] { return stage_list(files.spawns, type_of<SpawnPoints>().name, amend_spawns_xml); });
  }

  // A file that an earlier save has changed may have to go back to what it was.
  Result<> stage_texts(const MapTexts& maps) {
    auto texts = maps.texts();
    if (!texts) return tl::unexpected(texts.error());
    for (auto& [file, text] : *texts)
      text = encoded_like(bytes_of(boot_.bytes, file), text.empty() ? "\n" : text);
    for (const auto& [file, bytes] : saves_.written) {
      if (file != boot_.manifest) texts->try_emplace(file, bytes_of(boot_.bytes, file));
    }
    for (const auto& [file, bytes] : *texts) {
      if (auto done = stage_yaml(file, bytes); !done) return done;
    }
    return {};
  }

  Pack trial() const {
    LoadOptions options = boot_.source->options;
    options.drafts.clear();
    options.stand_ins = staged_.stand_ins();
    return load_pack(boot_.source->folder, boot_.source->operators, options);
  }

  static Result<> check_faults(const Pack& pack) {
    const auto error = std::ranges::find_if(pack.faults.all(), &Fault::is_error);
    if (error == pack.faults.all().end()) return {};
    return fail("The pack would not load, so nothing was saved. {}", error->text());
  }

  Result<Pack> load() const {
    Pack pack = trial();
    return check_faults(pack).map([&] { return std::move(pack); });
  }

  Result<> stage_map() {
    MapTexts maps(order_);
    for (const auto& [at, tile] : order_.tiles)
      maps.restate(at, tile, [&](const Sketch& thing) { return boot_.otbm && suits_otbm(thing); });
    if (auto done = boot_.otbm ? stage_tfs_files(maps) : Result<>(); !done) return done;
    for (int count = 1;; ++count) {
      if (auto done = stage_texts(maps); !done) return done;
      const Pack pack = trial();
      Layout laid(*pack.world);
      Sketcher sketcher(laid, Sketcher::Of::now);
      std::optional<Position> amiss;
      for (const auto& [at, tile] : order_.tiles) {
        for (Value& entry :
             corrections(sketcher.at(at), tile.wanted, pack.prefabs(), boot_.otbm.has_value())) {
          maps.correct(at, std::move(entry));
          amiss = at;
        }
      }
      if (!amiss) return check_faults(pack);
      if (count < trials_max) continue;
      return check_faults(pack).and_then([&]() -> Result<> {
        return fail("The pack's files cannot be made to give the tile at {}, so nothing was saved.", *amiss);
      });
    }
  }

  Saved result() {
    std::vector<std::string> names;
    for (const auto& [file, stand_in] : staged_.stand_ins()) {
      names.push_back(file.lexically_proximate(boot_.source->folder).string());
      if (saves_.originals.contains(file)) saves_.stamps[file] = stamp_of_file(file);
    }
    return {names, std::make_shared<const PackFiles>(std::move(latest_)),
            std::make_shared<const Saves>(std::move(saves_))};
  }

  const SaveOrder& order_;
  const PackFiles& boot_;
  PackFiles latest_;
  Saves saves_;
  std::set<std::string> map_lists_;  // those that have changed
  std::set<std::string> manifest_lists_;
  StagedFiles staged_;
};

}  // namespace

Result<Saved> save(const SaveOrder& order) {
  Result<Saved> saved = Saver(order).run();
  malloc_trim(0);
  return saved;
}

}  // namespace tessera::editor
