import { signIn, signOut as endSession } from "next-auth/react";

/** False when the link has been used or has expired. */
export async function redeemSignInLink(token: string): Promise<boolean> {
  return (await signIn("link", { token, redirect: false, callbackUrl: "/" }))?.error === null;
}

/** Leaves for Google. next-auth returns to `next` only if it is a page of ours. */
export async function signInWithGoogle(next = "/"): Promise<void> {
  await signIn("google", { callbackUrl: next });
}

export async function signOut(): Promise<void> {
  await endSession({ redirect: false });
  window.location.assign("/sign-in");
}
