// Refuses, when it is made, a change that would keep the pack from loading or trap what players own.
#pragma once

#include "server/world/world.hpp"
#include "systems/editor/form.hpp"

namespace tessera::editor {

// `live` is the entity that is to have that form, if there is one yet.
Result<> check_form(const World& world, const Form& form, const View& live);

}  // namespace tessera::editor
