import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { JSONStringify } from "json-with-bigint";
import type { createBrowserRouter, RouteObject } from "react-router";
import { RouterProvider } from "react-router/dom";
import { Shell } from "./components/layout/shell";
import { PageSkeleton } from "./components/ui/states";
import { configureClient, type Transport } from "./lib/client";
import { AppContext, type AppDefinition } from "./lib/config";
import { ApiError } from "./lib/errors";
import { configureStorage, type KeyValueStore } from "./lib/storage";
import { applyTheme } from "./lib/theme";
import { Home } from "./screens/home";
import { Crashed, NotFound } from "./screens/problems";

/** All that the app takes from its surroundings, so that it can also run in a test or in a sandboxed frame. */
export interface Environment {
  createRouter: (routes: RouteObject[]) => ReturnType<typeof createBrowserRouter>;
  storage: KeyValueStore;
  transport: Transport;
}

function routesOf({ routes }: AppDefinition): RouteObject[] {
  const pages: RouteObject[] = [
    { index: true, Component: Home },
    { path: "/sign-in", lazy: { Component: async () => (await import("./screens/sign-in")).SignIn } },
    { path: "/oauth-callback", lazy: { Component: async () => (await import("./screens/sign-in")).OAuthCallback } },
    ...routes.map((route) => ({
      path: route.path,
      handle: route,
      lazy: { Component: async () => (await route.load()).default },
    })),
    { path: "*", Component: NotFound },
  ];
  return [{ Component: Shell, children: [{ ErrorBoundary: Crashed, HydrateFallback: PageSkeleton, children: pages }] }];
}

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        queryKeyHashFn: (key) => JSONStringify(key),
        retry: (failures, error) => failures === 0 && error instanceof ApiError && error.status === 0,
        refetchOnWindowFocus: false,
        refetchOnReconnect: false,
        // The API may be on this machine, where being offline is no obstacle.
        networkMode: "always",
      },
      mutations: { networkMode: "always" },
    },
  });
}

export function createApp(app: AppDefinition, { createRouter, storage, transport }: Environment) {
  configureStorage(storage, app.config.id);
  configureClient(transport);
  applyTheme(app.config.theme);
  return (
    <AppContext value={app}>
      <QueryClientProvider client={createQueryClient()}>
        <RouterProvider router={createRouter(routesOf(app))} />
      </QueryClientProvider>
    </AppContext>
  );
}
