import { settings } from "@/lib/platform/settings";

export interface GoogleAccount {
  email: string | null;
  /** The token's `hd` claim. An address's own domain proves nothing, since anyone may open an account under one. */
  googleDomain: string | null;
}

const entriesOf = (list = "") =>
  list
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);

function guestList(): { domains: string[]; addresses: string[] } | undefined {
  const domains = entriesOf(settings().LAUNCHLOOM_SIGN_IN_DOMAINS);
  const addresses = entriesOf(settings().LAUNCHLOOM_SIGN_IN_ADDRESSES);
  return domains.length + addresses.length > 0 ? { domains, addresses } : undefined;
}

/** Whether the operator lets this Google account in. With no list, everyone is. */
export function isOnGuestList({ email, googleDomain }: GoogleAccount): boolean {
  const list = guestList();
  if (!list) return true;
  return (
    list.addresses.includes(email?.toLowerCase() ?? "") || list.domains.includes(googleDomain?.toLowerCase() ?? "")
  );
}
