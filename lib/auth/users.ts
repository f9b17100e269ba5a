import { db, lockUntilCommit, type Prisma, type Transaction, type User } from "@/lib/platform/database";
import { ensureDefaultProject } from "@/lib/projects";

export const LOCAL_OWNER = { email: "owner@localhost", name: "Local owner" };

const normalised = (email: string) => email.trim().toLowerCase();
const localPart = (email: string) => email.slice(0, email.lastIndexOf("@"));

async function createUser(tx: Transaction, data: Prisma.UserCreateInput): Promise<User> {
  const user = await tx.user.create({ data });
  await ensureDefaultProject(tx, user.id);
  return user;
}

/** The user with this address, made if need be. Only for the operator, who vouches for it. */
export function ensureUser(address: string): Promise<User> {
  const email = normalised(address);
  const name = email === LOCAL_OWNER.email ? LOCAL_OWNER.name : localPart(email);
  return db().$transaction(async (tx) => {
    await lockUntilCommit(tx, `user:${email}`);
    return (await tx.user.findUnique({ where: { email } })) ?? createUser(tx, { email, name });
  });
}

export interface GoogleIdentity {
  sub: string;
  /** Must be verified: it claims a user that the operator made. */
  email: string;
  name?: string;
  picture?: string;
  hd?: string;
}

/** Accounts are keyed by `sub`, since an address can change and can pass to another person. */
export function ensureGoogleUser(identity: GoogleIdentity): Promise<User> {
  const email = normalised(identity.email);
  const data = {
    googleId: identity.sub,
    email,
    name: identity.name ?? localPart(email),
    picture: identity.picture,
    googleDomain: identity.hd ?? null,
  };
  return db().$transaction(async (tx) => {
    await lockUntilCommit(tx, `user:${email}`);
    const holder = await tx.user.findUnique({ where: { email } });
    const known = await tx.user.findUnique({ where: { googleId: identity.sub } });
    const user = known ?? (holder?.googleId === null ? holder : null);
    if (holder && holder.id !== user?.id) await tx.user.update({ where: { id: holder.id }, data: { email: null } });
    return user ? tx.user.update({ where: { id: user.id }, data }) : createUser(tx, data);
  });
}
