// Only an open dialog can be answered, once, with what it offers. Moving, logging in again and time close it.
#include "systems/dialogs/dialogs.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/sessions/session.hpp"

namespace {

constexpr std::size_t buttons_max = 10;
constexpr std::size_t choices_max = 250;
// So that every client is shown all that can be answered.
constexpr std::size_t choices_length_max = 10'000;
constexpr std::size_t dialogs_max = 8;

struct OpenDialog {
  std::uint32_t number = 0;
  ShowDialog dialog;
  Position position;  // so that the step which led to a dialog does not close it
  Time until;
};
TESSERA_STRUCT(OpenDialog, number, dialog, position, until)

struct OpenDialogs {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::vector<OpenDialog> all;
};
TESSERA_ATTRIBUTE(OpenDialogs, all)

// A client cannot be told to close one, so no number may come to mean another.
struct DialogCount {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::uint32_t shown = 0;
};
TESSERA_ATTRIBUTE(DialogCount, shown)

struct DialogDue {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
};
TESSERA_EVENT(DialogDue, target)

bool is_among(int number, const std::vector<std::string>& all) {
  return number >= 1 && number <= std::ssize(all);
}

void keep_open(const Context& ctx, Entity player, OpenDialogs open, Commands& commands) {
  commands.append(Unschedule<DialogDue>{player});
  if (open.all.empty()) return commands.append(Unset<OpenDialogs>{player});
  const Time next = std::ranges::min_element(open.all, {}, &OpenDialog::until)->until;
  commands.append(Schedule{player, std::max(next - ctx.now, Duration()), DialogDue{player}});
  commands.append(Set{player, std::move(open)});
}

void report_closed(Entity player, const ShowDialog& dialog, Commands& commands) {
  commands.append(Emit{DialogClosed{player, dialog.topic}});
  if (dialog.ticket != 0) commands.append(Emit{Answered{dialog.ticket}});
}

Commands close_where(const Context& ctx, Entity player, auto is_over) {
  Commands commands;
  OpenDialogs left;
  const auto open = ctx.world[player].get_or<OpenDialogs>();
  for (const OpenDialog& one : open.all)
    is_over(one) ? report_closed(player, one.dialog, commands) : left.all.push_back(one);
  if (left.all.size() != open.all.size()) keep_open(ctx, player, std::move(left), commands);
  return commands;
}

Commands show_dialog(const ShowDialog& asked, const Context& ctx) {
  const View player = ctx.world[asked.target];
  if (!is_player(player) || !player.place().is_tile())
    return refuse("Only a player in the world can be shown a dialog.");
  ShowDialog dialog = asked;
  if (dialog.buttons.empty()) dialog.buttons.emplace_back("OK");
  if (dialog.buttons.size() > buttons_max || dialog.choices.size() > choices_max)
    return fail("A dialog has at most {} buttons and {} choices.", buttons_max, choices_max);
  if (character_count(join(dialog.choices, "")) > choices_length_max)
    return fail("A dialog's choices have at most {} characters in all.", choices_length_max);
  const int escape = dialog.escape.value_or(static_cast<int>(dialog.buttons.size()));
  if (!is_among(dialog.enter, dialog.buttons) || !is_among(escape, dialog.buttons))
    return refuse("A dialog's enter and escape are the numbers of its buttons.");
  dialog.escape = escape;

  const std::uint32_t number = player.get_or<DialogCount>().shown + 1;
  Commands commands{Set{player, DialogCount{number}}, Send{DialogShown{player, number, dialog}}};
  auto open = player.get_or<OpenDialogs>();
  if (open.all.size() >= dialogs_max) {
    report_closed(player, open.all.front().dialog, commands);
    open.all.erase(open.all.begin());
  }
  open.all.push_back({number, std::move(dialog), player.place().position, ctx.now + asked.lasts.value});
  keep_open(ctx, player, std::move(open), commands);
  return commands;
}

Commands answer_dialog(const AnswerDialog& answer, const Context& ctx) {
  auto open = ctx.world[answer.actor].get_or<OpenDialogs>();
  const auto found = std::ranges::find(open.all, answer.number, &OpenDialog::number);
  if (found == open.all.end()) return refuse("That question is no longer open.");
  const ShowDialog& dialog = found->dialog;
  const bool needs_no_choice =
      dialog.choices.empty() || (dialog.buttons.size() > 1 && answer.button == dialog.escape);
  if (!is_among(answer.button, dialog.buttons) ||
      !(is_among(answer.choice, dialog.choices) || (answer.choice == 0 && needs_no_choice)))
    return refuse("That was not among the answers.");

  DialogAnswered answered{.actor = answer.actor,
                          .topic = dialog.topic,
                          .button = dialog.buttons[static_cast<std::size_t>(answer.button - 1)],
                          .button_number = answer.button};
  if (answer.choice != 0) {
    answered.choice = dialog.choices[static_cast<std::size_t>(answer.choice - 1)];
    answered.choice_number = answer.choice;
  }
  Commands commands{Emit{answered}};
  if (dialog.ticket != 0) commands.append(Emit{Answered{dialog.ticket, answered}});
  open.all.erase(found);
  keep_open(ctx, answer.actor, std::move(open), commands);
  return commands;
}

}  // namespace

TESSERA_SYSTEM(dialogs) {
  system.fallback<ShowDialog>(&show_dialog);
  system.fallback<AnswerDialog>(&answer_dialog);

  system.on<Moved, OpenDialogs>([](const Moved& moved, const Context& ctx) {
    const Place here = ctx.world[moved.target].place();
    return close_where(ctx, moved.target,
                       [&](const OpenDialog& open) { return Place(open.position) != here; });
  });
  system.on<DialogDue>([](const DialogDue& due, const Context& ctx) {
    return close_where(ctx, due.target, [&](const OpenDialog& open) { return open.until <= ctx.now; });
  });
  system.after<LogIn, OpenDialogs>([](const LogIn& login, const Outcome& outcome, const Context& ctx) {
    return close_where(ctx, login.actor, [&](const OpenDialog&) { return outcome.has_value(); });
  });
}
