// tessera reference
#include <iostream>

#include "server/app/subcommand.hpp"
#include "server/reference/catalogue.hpp"

namespace tessera::reference {
namespace {

Result<> describe_pack(const Invocation& invocation) {
  const auto pack = invocation.load_pack();
  if (!pack) return tl::unexpected(pack.error());
  if (const auto folder = invocation.value("--out")) return write_reference(*pack, *folder);
  std::cout << markdown_of(Catalogue(*pack));
  return {};
}

TESSERA_SUBCOMMAND(reference, .name = "reference",
                   .help = "Print all that a pack's scripts and prefabs can use, as Markdown",
                   .options = {{.name = "--out",
                                .help = "Write it there, with stubs for LuaLS and a JSON Schema for prefabs",
                                .placeholder = "DIR"}},
                   .run = describe_pack);

}  // namespace
}  // namespace tessera::reference
