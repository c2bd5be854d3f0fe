#include "server/store/history.hpp"

namespace tessera::store {
namespace {

using Order = std::pair<std::int64_t, std::size_t>;

constexpr Order dawn{0, 0}, dusk{INT64_MAX, 0};

Id field(const Op& note, std::string_view name) {
  const Value* value = note.value.find(name);
  return value != nullptr ? as_id(value->entity) : 0;
}

class Tracer {
 public:
  explicit Tracer(Ledger& ledger) : ledger_(ledger) {}

  Result<std::vector<Happening>> run(Id entity) {
    leads_ = {{entity, dawn, dusk, Lead::self}};
    while (!leads_.empty()) {
      const Lead lead = leads_.back();
      leads_.pop_back();
      if (!followed_.insert(lead).second) continue;
      if (auto done = follow(lead); !done) return tl::unexpected(done.error());
    }
    std::vector<Happening> chain;
    chain.reserve(found_.size());
    for (auto& [order, happening] : found_) chain.push_back(std::move(happening));
    return chain;
  }

 private:
  struct Lead {
    enum Kind : std::uint8_t { self, source, target, container };
    Id entity;
    Order from;
    Order until;
    Kind kind;
    auto operator<=>(const Lead&) const = default;
  };

  Result<> follow(const Lead& lead) {
    if (!histories_.contains(lead.entity)) {
      auto history = history_of(ledger_, lead.entity);
      if (!history) return tl::unexpected(history.error());
      histories_[lead.entity] = std::move(*history);
    }
    const auto now = ledger_.row(lead.entity);
    if (!now) return tl::unexpected(now.error());
    // A character's own comings and goings are no part of its belongings' history.
    if (lead.kind == Lead::container && *now && !(*now)->shelf().empty()) return {};

    Order since = dawn;
    const auto was_in = [&](const Place& place, Order until) {
      const Lead stay{as_id(place.parent), std::max(since, lead.from), std::min(until, lead.until),
                      Lead::container};
      if (place.parent && stay.from < stay.until) leads_.push_back(stay);
    };
    for (const Happening& happening : histories_.at(lead.entity)) {
      const Op& op = happening.op;
      const bool is_own = op.entity == lead.entity && op.kind != Op::Kind::note;
      const bool is_custody =
          is_own && (op.kind == Op::Kind::make || op.kind == Op::Kind::move || op.kind == Op::Kind::gone);
      if (is_custody) {
        if (op.from) was_in(*op.from, happening.order());
        since = happening.order();
      }
      if (happening.order() < lead.from || happening.order() > lead.until) continue;
      const bool is_note =
          op.kind == Op::Kind::note && (op.entity == lead.entity || field(op, "source") == lead.entity);
      if (lead.kind == Lead::container ? is_own && op.kind == Op::Kind::move : is_own || is_note) {
        found_.try_emplace(happening.order(), happening);
      }
      if (is_note && lead.kind != Lead::container) branch(lead, happening);
    }
    if (*now) was_in((*now)->place, dusk);
    return {};
  }

  // Only back from a source and only on from a target, or one coin's history would be that of all.
  void branch(const Lead& lead, const Happening& note) {
    const Id source = field(note.op, "source"), target = field(note.op, "target");
    if (target == lead.entity && source != 0 && lead.kind != Lead::target) {
      leads_.push_back({source, dawn, note.order(), Lead::source});
    }
    if (source == lead.entity && target != 0 && lead.kind != Lead::source) {
      leads_.push_back({target, note.order(), dusk, Lead::target});
    }
  }

  Ledger& ledger_;
  std::vector<Lead> leads_;
  std::set<Lead> followed_;
  std::map<Id, std::vector<Happening>> histories_;
  std::map<Order, Happening> found_;
};

}  // namespace

Result<std::vector<Happening>> history_of(Ledger& ledger, Subject subject) {
  const auto groups = ledger.mentions(subject);
  if (!groups) return tl::unexpected(groups.error());
  std::vector<Happening> history;
  const auto sift = [&](const Group& group) -> Result<> {
    std::size_t index = 0;
    for (const Deed& deed : group.deeds) {
      for (const Op& op : deed.ops) {
        ++index;
        if (deed.system.empty() || op.kind == Op::Kind::mark) continue;
        if (deed.actor != subject && std::ranges::count(subjects_of(op), subject) == 0) continue;
        history.push_back({group.progress.number, index, deed.time, deed.actor, deed.event, deed.system, op});
      }
    }
    return {};
  };
  for (const std::int64_t number : *groups) {
    if (auto read = ledger.tables().read_groups(number, number, sift); !read)
      return tl::unexpected(read.error());
  }
  return history;
}

Result<std::vector<Happening>> custody_of(Ledger& ledger, Id entity) { return Tracer(ledger).run(entity); }

}  // namespace tessera::store
