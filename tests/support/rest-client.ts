/** Gives a response's JSON. A refusal is thrown with its `status` and `code`. */
export async function answerOf(response: Response) {
  if (response.ok) return response.json();
  const { error = { message: response.statusText, code: "with no error body" } } = await response
    .json()
    .catch(() => ({}));
  throw Object.assign(new Error(error.message), { status: response.status, code: error.code });
}

/** Calls a running server's REST routes with a token. */
export function restClient(url: string, token: string) {
  const headers = { authorization: `Bearer ${token}` };
  return (method: string, route: string, body?: object, signal?: AbortSignal) =>
    fetch(`${url}/api/v1${route}`, { method, headers, signal, body: body && JSON.stringify(body) }).then(answerOf);
}

export type RestCall = ReturnType<typeof restClient>;
