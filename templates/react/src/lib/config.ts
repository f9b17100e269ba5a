import type { LucideIcon } from "lucide-react";
import { createContext, type ComponentType, use } from "react";
import type { Credential } from "./session";

export interface PageRoute {
  path: string;
  title: string;
  /** The path of the page above, for breadcrumbs and Cancel. */
  parent?: string;
  load: () => Promise<{ default: ComponentType }>;
}

export interface NavigationItem {
  label: string;
  to: string;
  /** The route that its page leads to, where it still counts as the current item. */
  opens?: string;
  icon?: LucideIcon;
  description?: string;
}

export interface NavigationGroup {
  /** Without one, the items stand at the top level. */
  label?: string;
  icon?: LucideIcon;
  items: NavigationItem[];
}

export interface ApiKey extends Omit<Credential, "value"> {
  label: string;
  /** Put before the key, with its space: "Token ". */
  prefix?: string;
}

export type SignInMethod = { label: string; description?: string } & (
  | { kind: "keys"; keys: ApiKey[] }
  | { kind: "basic" }
  | { kind: "headers" }
  | { kind: "password" | "clientCredentials"; tokenUrl: string; scopes: string[]; clientId?: string }
  | { kind: "pkce"; authorizationUrl: string; tokenUrl: string; scopes: string[]; clientId?: string }
  | { kind: "openId"; discoveryUrl: string; scopes: string[]; clientId?: string }
);

export interface AppConfig {
  /** Keeps this app's stored values apart from those of other apps. */
  id: string;
  name: string;
  description?: string;
  apiVersion?: string;
  logo?: string;
  /** The theme until the user chooses one. Without it, the system's. */
  theme?: "light" | "dark";
  signIn: SignInMethod[];
}

export interface AppDefinition {
  config: AppConfig;
  navigation: NavigationGroup[];
  routes: PageRoute[];
}

export const AppContext = createContext<AppDefinition | undefined>(undefined);

export function useApp(): AppDefinition {
  const app = use(AppContext);
  if (!app) throw new Error("useApp works only inside the element that createApp returns.");
  return app;
}
