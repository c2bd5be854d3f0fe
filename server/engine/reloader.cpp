#include "server/engine/reloader.hpp"

#include <malloc.h>

#include "server/base/log.hpp"
#include "server/base/text.hpp"
#include "server/content/reload_news.hpp"

namespace tessera {
namespace {

constexpr Duration watch_interval = 250ms;

// The map is loaded too, though not used: a reload must not accept what the next boot would refuse.
void load_next(NextPack& next, const PackSource& source, const Prefabs& live) {
  Pack pack = load_pack(source.folder, source.operators, source.options, &live);
  std::size_t script_warnings = 0;
  for (const Fault& fault : pack.faults.all()) {
    if (fault.is_error) next.errors.push_back(fault.text());
    if (!fault.is_error && lower_case(fault.file).ends_with(".lua") && ++script_warnings <= 20)
      log::warning("{}", fault.text());
  }
  if (!next.errors.empty()) return;
  pack.prefabs().keep_earlier_names();
  next.renewal.emplace(live, std::move(pack.prefabs()));
  next.scripts = std::move(pack.scripts);
  next.news = std::move(pack.services.get<ReloadNews>().all);
}

}  // namespace

Task stage_pack(std::shared_ptr<const PackSource> source, const Prefabs* live) {
  const auto load = [source, live] {
    auto next = std::make_shared<NextPack>();
    try {
      load_next(*next, *source, *live);
    } catch (const std::exception& error) {
      next->errors.emplace_back(error.what());
    }
    malloc_trim(0);
    return next;
  };
  Staged staged;
  staged.pack = co_await offload(load);
  co_yield staged;
}

Task watch_pack(std::shared_ptr<const PackSource> source) {
  // What the pack extends may have changed too.
  const auto look = [source] {
    Faults left_to_the_reload;
    std::vector<PackLayer> layers = read_layers(source->folder, left_to_the_reload);
    for (PackLayer& layer : layers)
      std::ranges::copy(source->options.without, std::back_inserter(layer.without));
    return stamp_of(layers);
  };
  std::string loaded = source->stamp, last = loaded;
  for (;;) {
    co_await sleep(watch_interval);
    std::string stamp = co_await offload(look);
    if (stamp == last && stamp != loaded) {
      loaded = stamp;
      co_yield Reload{};
    }
    last = std::move(stamp);
  }
}

}  // namespace tessera
