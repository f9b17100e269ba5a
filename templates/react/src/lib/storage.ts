export type KeyValueStore = Pick<Storage, "getItem" | "setItem" | "removeItem">;

let store: KeyValueStore | undefined;
let namespace = "";

/** Apps that take turns on one origin, such as localhost, must not see each other's keys. */
export function configureStorage(given: KeyValueStore, appId: string): void {
  store = given;
  namespace = `${appId}:`;
}

/** A JSON value that outlives the page. */
export function stored<Value>(key: string) {
  return {
    get(): Value | undefined {
      try {
        return JSON.parse(store?.getItem(namespace + key) ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(value: Value | undefined): void {
      if (value === undefined) store?.removeItem(namespace + key);
      else store?.setItem(namespace + key, JSON.stringify(value));
    },
  };
}
