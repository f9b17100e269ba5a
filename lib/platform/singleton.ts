const STORE = Symbol.for("launchloom.singletons");
const holder = globalThis as { [STORE]?: Map<string, unknown> };

/** One value for the whole process, even though Next.js may load a module twice. */
export function singleton<T>(name: string, create: () => T): T {
  const store = (holder[STORE] ??= new Map());
  if (!store.has(name)) store.set(name, create());
  return store.get(name) as T;
}

/** As `singleton`, but a failure is forgotten, so that the next call tries again. */
export function asyncSingleton<T>(name: string, create: () => Promise<T>): Promise<T> {
  return singleton(name, () =>
    create().catch((error: unknown) => {
      takeSingleton(name);
      throw error;
    }),
  );
}

/** Forgets a value and hands it over, if it was ever made, for the caller to close. */
export function takeSingleton<T>(name: string): T | undefined {
  const value = holder[STORE]?.get(name);
  holder[STORE]?.delete(name);
  return value as T | undefined;
}
