import type { PageRoute } from "./lib/config";

export const routes: PageRoute[] = [];
