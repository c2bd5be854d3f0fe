// Windows that ask a player to press a button, and perhaps to pick from a list.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// A DialogAnswered or a DialogClosed follows, unless the server stops first. Buttons and choices count
// from 1.
struct ShowDialog {
  Entity target;
  std::string title;
  std::string text;
  std::vector<std::string> buttons;  // with none, "OK"
  std::vector<std::string> choices;
  std::string topic;          // comes back with the answer
  int enter = 1;              // the button that this key presses
  std::optional<int> escape;  // likewise; without one, the last
  RangedDuration<1000, 86'400'000> lasts = 10min;
  std::int64_t ticket = 0;  // of a script that awaits the answer
};
TESSERA_REQUEST(ShowDialog, target, title, text, buttons, choices, topic, enter, escape, lasts, ticket)

struct DialogShown {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  std::uint32_t number = 0;
  ShowDialog dialog;
};
TESSERA_EVENT(DialogShown, target, number, dialog)

struct AnswerDialog {
  Entity actor;
  std::uint32_t number = 0;
  int button = 0;
  int choice = 0;  // 0 for none
};
TESSERA_REQUEST(AnswerDialog, actor, number, button, choice)

struct DialogAnswered {
  static constexpr Traits traits{.sealed = true};
  Entity actor;
  std::string topic;
  std::string button;
  std::optional<std::string> choice;
  int button_number = 0;
  std::optional<int> choice_number;
};
TESSERA_EVENT(DialogAnswered, actor, topic, button, choice, button_number, choice_number)

// With no answer.
struct DialogClosed {
  static constexpr Traits traits{.sealed = true};
  Entity actor;
  std::string topic;
};
TESSERA_EVENT(DialogClosed, actor, topic)

}  // namespace tessera
