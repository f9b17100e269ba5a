import { signIn, signOut as endSession } from "next-auth/react";
import type { ConsentAnswer } from "@/lib/auth/schemas";
import { fetchOrThrow } from "./failure";

/** False when the link has been used or has expired. */
export async function redeemSignInLink(token: string): Promise<boolean> {
  return (await signIn("link", { token, redirect: false, callbackUrl: "/" }))?.error === null;
}

/** Leaves for Google. next-auth returns to `next` only if it is a page of ours. */
export async function signInWithGoogle(next = "/"): Promise<void> {
  await signIn("google", { callbackUrl: next });
}

/** Gives the address at which the browser carries on to the OAuth client. */
export async function answerConsent(requestId: string, answer: ConsentAnswer): Promise<string> {
  const response = await fetchOrThrow(`/consent/${requestId}/answer`, { method: "POST", body: JSON.stringify(answer) });
  return (await response.json()).continueAt;
}

export async function signOut(): Promise<void> {
  await endSession({ redirect: false });
  window.location.assign("/sign-in");
}
