// The editor's state: the layout, what is unsaved, and each editor's history. All that is unsaved is kept in
// the store too, so this can be rebuilt.
#pragma once

#include <deque>

#include "server/content/drafts.hpp"
#include "server/engine/system.hpp"
#include "systems/admin/calls.hpp"
#include "systems/editor/lists.hpp"
#include "systems/editor/pack_files.hpp"
#include "systems/editor/staging.hpp"

namespace tessera::editor {

inline constexpr std::size_t tiles_max = 16'384;  // of one edit

// Sent with each edit, for the audit.
struct Edited {
  static constexpr Traits traits{.audited = true, .sealed = true};
  std::string what;
};
TESSERA_EVENT(Edited, what)

// An entity that is not the map's, so that the change is play's and is never saved to the pack.
struct LiveStep {
  Entity entity;
  Form before;
  Form after;
};

// The YAML of its entry, or null for none.
struct PrefabStep {
  std::string name;
  Value before;
  Value after;
  bool is_new = false;  // no pack has such a prefab
};

// What one undo takes back.
struct Deed {
  std::string what;
  Steps steps;
  std::vector<ListStep> lists;
  std::optional<LiveStep> live;
  std::optional<PrefabStep> prefab;
};

// One browser tab.
struct Seat {
  std::string caller;
  Time last_call;
  std::deque<Deed> done;
  std::deque<Deed> undone;
  Things clipboard;     // with their offsets for positions
  bool is_cut = false;  // so the first paste brings back those very things
};

class Workshop;
class SharedWorkshop;

// One call.
struct Job {
  admin::Call& call;
  Transaction& transaction;
  const World& world;
  SharedWorkshop& shared;
  Workshop& workshop;
  std::string seat_name;
  Seat& seat;
};

class Workshop {
 public:
  enum class Way : std::uint8_t { first, undo, redo };

  explicit Workshop(const World& world) : layout(world), staging(layout), lists(world) {}

  Layout layout;
  Staging staging;
  Lists lists;

  // The tiles that may differ from the map that was loaded. Each has the prefabs of what has left it unsaved.
  std::map<Position, std::set<PrefabId>> drafted;
  std::map<Key, std::optional<Thing>> unsaved;  // each as the pack has it, if that has it
  std::set<Key>
      handled;  // their entities are the editor's work, which the map's own replace at the next boot
  std::vector<ListStep> unsaved_lists;
  bool is_busy = false;  // with a reload or a save, for which other edits wait

  // Carries out the edit and the rest of the deed, and adds it to the seat's history.
  Result<Value> commit(Job& job, Edit& edit, Deed deed, Way way = Way::first);
  // For what follows from a reload.
  Result<> commit_incidental(Edit& edit, Transaction& transaction);
  static std::string in_words(const Deed& deed, Way way);
  // Once a deed has been carried out.
  void remember(const std::string& seat_name, Deed deed, Way way);
  // Refuses if another seat has changed it since the revision that the call has `seen`.
  Result<> check_seen(Job& job, Entity subject) const;
  static Entity subject_of_prefab(std::string_view name);

  Seat& seat(const std::string& name, const std::string& caller, Time now);
  Value status(const Job& job) const;
  bool has_unsaved_map() const;
  void count_revision() { ++revision_; }
  void count_reload() { reloads_ = ++revision_; }
  void mark_saved();

 private:
  struct Mark {
    std::int64_t revision = 0;
    std::string seat;
    std::string caller;
  };

  Result<> carry_out(const Deed& deed, Transaction& transaction);
  Result<> check_houses(const Steps& steps);
  Result<> check_forms(const Deed& deed);
  Steps with_namers(Steps steps);
  std::set<Position> draft(const Steps& steps);

  std::map<std::string, Seat> seats_;
  std::map<Entity, Mark> marks_;  // by key, handle or prefab
  std::int64_t revision_ = 0;
  std::int64_t reloads_ = 0;  // the revision of the last
};

// It is opened when it is first needed, since most runs have no editor.
class SharedWorkshop {
 public:
  Workshop* get() const { return workshop_.get(); }
  Workshop& open(const World& world, Time now);

  // The map is as the first has it, and the prefabs are as the second has them. Null, if no pack was loaded.
  std::shared_ptr<const PackFiles> at_boot;
  std::shared_ptr<const PackFiles> latest;

 private:
  std::unique_ptr<Workshop> workshop_;
};

// As the admin call editor/NAME. One that edits waits while the workshop is busy.
enum class Access : std::uint8_t { reads, edits };
void add_call(System& system, const std::string& name, std::function<Result<Value>(Job&)> handler,
              Access access = Access::reads);

}  // namespace tessera::editor
