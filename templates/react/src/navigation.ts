import type { NavigationGroup } from "./lib/config";

export const navigation: NavigationGroup[] = [];
