// Asks for the token or a god's password, unless this tab has been let in already.
import { Preferences } from "../preferences";
import { field, form, h, submitButton } from "../ui/dom";
import { CallFailed, post } from "./calls";

// The token and the session key go when the tab does.
export const tab = new Preferences("tessera admin", "sessionStorage");

export function signOut(): void {
  tab.set("bearer", undefined);
  location.reload();
}

/** `open` fails for a bearer that is refused. */
export async function signIn<Opened>(
  title: string,
  open: (bearer: string) => Promise<Opened>,
): Promise<Opened> {
  const enter = async (bearer: string) => {
    const opened = await open(bearer);
    tab.set("bearer", bearer);
    return opened;
  };
  const known = tab.text("bearer");
  const resumed = known && (await enter(known).catch(() => undefined));
  if (resumed) return resumed;

  return new Promise((admit) => {
    const fault = h("p", { className: "fault", role: "alert" });
    const attempt = (bearer: () => Promise<string>) => () => {
      bearer()
        .then(enter)
        .then(admit, (error: unknown) => {
          fault.textContent = error instanceof CallFailed ? error.message : String(error);
        });
    };
    const account = h("input", { required: true, autocomplete: "username" });
    const password = h("input", { type: "password", required: true, autocomplete: "current-password" });
    const token = h("input", {
      type: "password",
      required: true,
      autocomplete: "off",
      pattern: "\\s*[!-~]+\\s*",
    });
    const logIn = async () =>
      (await post<{ key: string }>("login", "", { account: account.value, password: password.value })).key;
    document.body.replaceChildren(
      h(
        "main",
        "sign-in card stack",
        h("h1", "", title),
        form(
          "stack",
          attempt(logIn),
          field("Account of a god", account),
          field("Password", password),
          submitButton("Log in"),
        ),
        h("p", "empty", "or"),
        form(
          "stack",
          attempt(() => Promise.resolve(token.value.trim())),
          field("Admin token", token),
          submitButton("Use the token"),
        ),
        h("p", "quiet", "The server's log says where the token is."),
        fault,
      ),
    );
  });
}
