// The list of channels to open.
import type { Client } from "../client";
import type { Channel, Channels } from "../protocol";
import { button, form, h, submitButton } from "../ui/dom";
import { askText } from "./prompts";

export function openChannels(client: Client, { channels, mayFound }: Channels): void {
  const { desk, game } = client;
  const guest = (title: string, takesBack: boolean) =>
    button(`${title}…`, () =>
      askText(client, { title, label: "Name" }, (name) => game.ask("inviteToChannel", { name, takesBack })),
    );
  const row = ({ name, number, isOwn }: Channel) =>
    h(
      "li",
      "",
      h("p", "grow", name),
      isOwn && guest("Invite", false),
      isOwn && guest("Shut out", true),
      button("Open", () => game.ask("openChannel", { number })),
    );
  const name = h("input", { required: true, placeholder: "A player to write to", ariaLabel: "Name" });
  desk.open(
    "channels",
    { title: "Channels", className: "people" },
    h(
      "ul",
      "list",
      ...channels.map(row),
      mayFound &&
        h(
          "li",
          "",
          h("p", "grow quiet", "A channel of your own"),
          button("Create", () => game.ask("foundChannel", {})),
        ),
    ),
    form("row", () => game.ask("openPrivateTab", { name: name.value.trim() }), name, submitButton("Message")),
  );
}
