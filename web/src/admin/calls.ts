// Calls to the admin port.

export class CallFailed extends Error {
  /** 0, if the server cannot be reached. */
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export async function post<Answer>(name: string, bearer: string, body: object): Promise<Answer> {
  const headers = { Authorization: `Bearer ${bearer}`, "Content-Type": "application/json" };
  const answer = await fetch(`api/${name}`, { method: "POST", headers, body: JSON.stringify(body) }).catch(
    () => {
      throw new CallFailed(0, "The server cannot be reached.");
    },
  );
  const isJson = answer.headers.get("Content-Type") === "application/json";
  if (answer.ok) return (await answer.json()) as Answer;
  throw new CallFailed(
    answer.status,
    isJson ? ((await answer.json()) as { error: string }).error : await answer.text(),
  );
}
