import type { AppConfig } from "./lib/config";

export const config: AppConfig = { id: "app", name: "App", signIn: [] };
