import NextAuth, { type AuthOptions } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import Google, { type GoogleProfile } from "next-auth/providers/google";
import type { NextRequest } from "next/server";
import { log } from "@/lib/platform/log";
import { settings } from "@/lib/platform/settings";
import { isOnGuestList } from "./guest-list";
import { endSession, SESSION_SECONDS, sessionCookie, sessionSecret, startSession } from "./sessions";
import { redeemSignInLink } from "./sign-in-links";
import { ensureGoogleUser, ensureUser, LOCAL_OWNER } from "./users";

const localLink = Credentials({
  id: "link",
  credentials: { token: {} },
  async authorize(credentials) {
    const isValid = typeof credentials?.token === "string" && (await redeemSignInLink(credentials.token));
    return isValid ? { id: (await ensureUser(LOCAL_OWNER.email)).id } : null;
  },
});

function googleProviders(): AuthOptions["providers"] {
  const { GOOGLE_CLIENT_ID, GOOGLE_CLIENT_SECRET, GOOGLE_ISSUER_URL, GOOGLE_CALLBACK_URL, baseUrl } = settings();
  if (!GOOGLE_CLIENT_ID || !GOOGLE_CLIENT_SECRET) return [];
  const redirectUri = GOOGLE_CALLBACK_URL ?? `${baseUrl}/api/auth/callback/google`;
  return [
    Google({
      clientId: GOOGLE_CLIENT_ID,
      clientSecret: GOOGLE_CLIENT_SECRET,
      wellKnown: `${GOOGLE_ISSUER_URL.replace(/\/$/, "")}/.well-known/openid-configuration`,
      authorization: { params: { scope: "openid email profile", redirect_uri: redirectUri } },
      token: {
        request: async ({ client, params, checks }) => ({ tokens: await client.callback(redirectUri, params, checks) }),
      },
    }),
  ];
}

function verifiedProfile(profile: unknown): GoogleProfile | undefined {
  const claims = profile as Partial<GoogleProfile> | undefined;
  // Google has sent this both as a boolean and as a string.
  return claims?.sub && claims.email && String(claims.email_verified) === "true"
    ? (claims as GoogleProfile)
    : undefined;
}

async function authOptions(): Promise<AuthOptions> {
  const { name, secure } = sessionCookie();
  return {
    secret: await sessionSecret(),
    providers: [localLink, ...googleProviders()],
    session: { strategy: "jwt", maxAge: SESSION_SECONDS },
    cookies: { sessionToken: { name, options: { httpOnly: true, sameSite: "lax", path: "/", secure } } },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    callbacks: {
      signIn({ account, profile }) {
        if (account?.provider !== "google") return true;
        const google = verifiedProfile(profile);
        if (!google) return false;
        return isOnGuestList({ email: google.email, googleDomain: google.hd ?? null }) || "/sign-in?error=NotListed";
      },
      async jwt({ token, account, user, profile }) {
        if (!account) return token;
        const google = verifiedProfile(profile);
        return { sessionId: await startSession(google ? (await ensureGoogleUser(google)).id : user.id) };
      },
    },
    events: { signOut: ({ token }) => endSession(token.sessionId) },
    logger: {
      error: (code, cause) => log().warn({ code, err: cause instanceof Error ? cause : cause.error }, "Sign-in failed"),
      warn: (code) => log().warn({ code }, "Sign-in warning"),
    },
  };
}

export async function handleSignInRequest(
  request: Request,
  context: { params: Promise<{ nextauth: string[] }> },
): Promise<Response> {
  // next-auth takes its own address from here alone.
  process.env.NEXTAUTH_URL = settings().baseUrl;
  return NextAuth(request as NextRequest, context, await authOptions());
}
