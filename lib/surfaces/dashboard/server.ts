import { createRouterClient, type RouterClient } from "@orpc/server";
import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { signedInCaller } from "@/lib/auth/credentials";
import { AppError } from "@/lib/platform/errors";
import { withLogContext } from "@/lib/platform/log";
import { settings } from "@/lib/platform/settings";
import { router, type Router } from "@/lib/router";

const currentCaller = cache(async () => signedInCaller(await headers()));

export async function isSignedIn(): Promise<boolean> {
  return (await currentCaller()) !== undefined;
}

/** Pages are rendered on request, so these are the running server's values and not the build's. */
export async function serverFacts(): Promise<{ baseUrl: string; mcpUrl: string; hasGoogleSignIn: boolean }> {
  await headers();
  const { baseUrl, GOOGLE_CLIENT_ID } = settings();
  return { baseUrl, mcpUrl: `${baseUrl}/mcp`, hasGoogleSignIn: GOOGLE_CLIENT_ID !== undefined };
}

async function leaveOnRefusal(error: unknown): Promise<never> {
  if (error instanceof AppError && error.code === "UNAUTHORIZED") {
    const page = (await headers()).get("x-launchloom-page") ?? "/";
    redirect(page === "/" ? "/sign-in" : `/sign-in?next=${encodeURIComponent(page)}`);
  }
  if (error instanceof AppError && error.code === "NOT_FOUND") notFound();
  throw error;
}

/** Operations for server components, called in process. A stranger goes to sign-in, an unknown id to the 404 page. */
export const serverApi: RouterClient<Router> = createRouterClient(router, {
  context: async () => ({ caller: await currentCaller() }),
  interceptors: [
    async ({ next }) => {
      const requestId = (await headers()).get("x-request-id") ?? "";
      return withLogContext({ requestId }, () => next()).catch(leaveOnRefusal);
    },
  ],
});
