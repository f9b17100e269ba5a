import type { Page } from "@playwright/test";
import { OAuth2Server } from "oauth2-mock-server";

/** A mock OpenID provider on loopback. `env` makes a server take it for Google. */
export async function startGoogle() {
  const provider = new OAuth2Server();
  let claims: object;
  await provider.issuer.keys.generate("RS256");
  await provider.start(0, "127.0.0.1");
  provider.service.on("beforeTokenSigning", (token) => Object.assign(token.payload, claims));
  return {
    env: { GOOGLE_CLIENT_ID: "client", GOOGLE_CLIENT_SECRET: "secret", GOOGLE_ISSUER_URL: provider.issuer.url },
    /** One at a time: the provider answers with the latest identity. */
    async signIn(page: Page, url: string, identity: object) {
      claims = identity;
      await page.context().clearCookies();
      await page.goto(url);
      await page.waitForFunction(() =>
        Object.keys(document.querySelector("h1") ?? {}).some((key) => key.startsWith("__react")),
      );
      await page.getByRole("button", { name: /Google/ }).click();
    },
    stop: () => provider.stop(),
  };
}

export type Google = Awaited<ReturnType<typeof startGoogle>>;
