// The forms before play: signing up, logging in, and making and choosing a character.
import { createCharacter, logIn, signUp } from "../net/lobby";
import { type Account, CreateCharacter_Sex as Sex, type Welcome } from "../protocol";
import { button, type Child, choices, field, fill, form, h, submitButton } from "../ui/dom";
import { date } from "../ui/wording";
import { backdrop } from "./backdrop";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export class Lobby {
  private readonly card = h("div", "card stack");
  private readonly title = h("h1");
  private readonly problem = h("p", { className: "problem", role: "alert" });
  private readonly element = h("div", "lobby", backdrop(), this.title, this.card);

  constructor(private readonly isNewcomer: () => boolean) {}

  set world(name: string) {
    document.title = this.title.textContent = name;
  }

  /** It stays until the player next submits a form. */
  complain(text: string): void {
    this.problem.textContent = text;
  }

  show(...content: Child[]): void {
    fill(this.card, ...content, this.problem);
    fill(document.body, this.element);
    this.card.querySelector<HTMLElement>("input, .characters button")?.focus();
  }

  /** Until the player has logged in. */
  admit({ takesSignUps }: Welcome): Promise<Account> {
    return new Promise((resolve) => {
      const account = h("input", {
        name: "username",
        required: true,
        autocomplete: "username",
        autocapitalize: "none",
        spellcheck: false,
      });
      const show = (isNew: boolean) => {
        const secret = () =>
          h("input", {
            type: "password",
            required: true,
            autocomplete: isNew ? "new-password" : "current-password",
          });
        const [password, again] = [secret(), secret()];
        const submit = async () => {
          if (isNew && password.value !== again.value) throw new Error("The two passwords differ.");
          const name = account.value.trim();
          resolve(
            await (isNew ? signUp(name, password.value) : logIn({ account: name, password: password.value })),
          );
        };
        const fields = [
          field("Account", account),
          field("Password", password),
          isNew && field("Password again", again),
        ];
        const ways = choices(
          [
            [false, "Log in"],
            [true, "Sign up"],
          ],
          isNew,
          (chosen) => {
            this.complain("");
            show(chosen);
          },
        );
        this.show(takesSignUps && ways, this.form(isNew ? "Create account" : "Enter", submit, ...fields));
      };
      show(takesSignUps && this.isNewcomer());
    });
  }

  /** Until the player has chosen a character, or with nothing, has logged out. */
  choose(first: Account): Promise<string | undefined> {
    return new Promise((resolve) => {
      const list = () => {
        const { characters, motd, premiumEndsAtMs, mayCreateCharacter } = first;
        this.show(
          h("h2", "", "Choose a character"),
          motd && h("p", "quiet", motd),
          h("div", "characters", ...characters.map(({ name }) => button(name, () => resolve(name)))),
          characters.length === 0 &&
            h("p", "empty", "This account has no characters. Ask the operator for one."),
          premiumEndsAtMs > 0 && h("p", "quiet", `Premium until ${date(premiumEndsAtMs)}.`),
          h("footer", "", leave, mayCreateCharacter && button("New character", create)),
        );
      };
      const create = () => {
        const name = h("input", { required: true, autocomplete: "off", spellcheck: false });
        let sex = Sex.FEMALE;
        const submit = async () => {
          const { characters } = await createCharacter(first.sessionKey, name.value.trim(), sex);
          resolve(characters.find((made) => !first.characters.some((old) => old.name === made.name))?.name);
        };
        const sexes = choices<Sex>(
          [
            [Sex.FEMALE, "Woman"],
            [Sex.MALE, "Man"],
          ],
          sex,
          (chosen) => (sex = chosen),
        );
        this.show(
          h("h2", "", "A new character"),
          this.form("Begin", submit, field("Name", name), sexes),
          h("footer", "", first.characters.length > 0 ? button("Back", list) : leave),
        );
      };
      const leave = button("Log out", () => resolve(undefined));
      if (first.characters.length === 0 && first.mayCreateCharacter) create();
      else list();
    });
  }

  private form(label: string, submit: () => Promise<void>, ...fields: Child[]): HTMLElement {
    const go = submitButton(label);
    const run = () => {
      this.complain("");
      go.disabled = true;
      submit()
        .catch((error: unknown) => this.complain(messageOf(error)))
        .finally(() => (go.disabled = false));
    };
    return form("stack", run, ...fields, go);
  }
}
