// Scripts that come with the program and run for some packs only: to host the scripts of a foreign format.
// Those of the program's .lua files that lie under a folder named adapter/ are for this, and no libraries.
#pragma once

#include "server/lua/machine.hpp"

namespace tessera::lua {

// Asked before any file of a pack runs. It calls `add_adapter` if the pack is for it.
bool register_adapter(void (*offer)(Pack& pack, Program& program));

// Adds the files under `folder`/systems as the systems "`name`/FILE", and those under `folder`/lib for
// `require("name.FILE")`. `folder` is among the program's own, unless `on_disk` names one to read instead.
void add_adapter(Pack& pack, Program& program, const std::string& name, std::string_view folder,
                 const Path& on_disk);

// Lets each of them have its say.
void offer_to_adapters(Pack& pack, Program& program);

}  // namespace tessera::lua
