// What comes before play. Each errand has a connection of its own, since the server waits for no form.
import type { Account, CreateCharacter_Sex, Welcome } from "../protocol";
import { Dropped, encode, Link, type Saying } from "./link";

export async function greet(): Promise<Welcome> {
  const link = await Link.open();
  link.close();
  return link.welcome;
}

async function ask(first: Saying, then?: Saying): Promise<Account> {
  const link = await Link.open();
  const exchange = async (saying: Saying) => {
    const message = encode(saying);
    if (message.length > link.welcome.messageBytesMax) throw new Error("That is too long.");
    link.send(message);
    const answer = await link.next();
    if (answer.case !== "account") throw new Dropped();
    return answer.value;
  };
  try {
    const account = await exchange(first);
    return then ? await exchange(then) : account;
  } finally {
    link.close();
  }
}

export function signUp(account: string, password: string): Promise<Account> {
  return ask({ case: "signUp", value: { account, password } });
}

export function logIn(
  login: { account: string; password: string } | { sessionKey: string },
): Promise<Account> {
  return ask({ case: "logIn", value: login });
}

export function createCharacter(
  sessionKey: string,
  name: string,
  sex: CreateCharacter_Sex,
): Promise<Account> {
  return ask({ case: "logIn", value: { sessionKey } }, { case: "createCharacter", value: { name, sex } });
}
