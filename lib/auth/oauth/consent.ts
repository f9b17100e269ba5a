import type { Interaction, InteractionResults } from "oidc-provider";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { isLoopback } from "@/lib/platform/http/trust";
import type { ConsentAnswer, ConsentRequest } from "../schemas";
import { toNode } from "./bridge";
import { mcpResource } from "./metadata";
import { oauthProvider } from "./provider";

function expired(): AppError {
  return new AppError("LINK_EXPIRED", "This request has expired, was already answered, or began in another browser.", {
    suggestions: ["Go back to the client and connect again."],
  });
}

async function describe({ params }: Interaction): Promise<ConsentRequest> {
  const clientId = String(params.client_id);
  const client = await (await oauthProvider()).Client.find(clientId);
  if (!client) throw expired();
  const redirect = new URL(String(params.redirect_uri));
  return {
    clientName: client.clientName ?? "An unnamed client",
    publisherHost: URL.parse(clientId)?.host,
    redirectHost: redirect.hostname,
    returnsToThisComputer: isLoopback(redirect) || !redirect.protocol.startsWith("http"),
    wantsWrite: String(params.scope).includes("write"),
  };
}

/** What the consent page shows, or nothing if the request is no longer open. */
export async function findConsentRequest(requestId: string): Promise<ConsentRequest | undefined> {
  const interaction = await (await oauthProvider()).Interaction.find(requestId);
  return interaction && !interaction.result ? describe(interaction) : undefined;
}

async function grantAccess(interaction: Interaction, userId: string, allowWrite: boolean): Promise<InteractionResults> {
  const { clientName, redirectHost, wantsWrite } = await describe(interaction);
  const readOnly = !(wantsWrite && allowWrite);
  const { id } = await db().oauthConnection.create({ data: { userId, clientName, redirectHost, readOnly } });
  const grant = new (await oauthProvider()).Grant({
    accountId: userId,
    clientId: String(interaction.params.client_id),
  });
  grant.jti = id;
  grant.addResourceScope(mcpResource(), readOnly ? "read" : "read write");
  if (readOnly) grant.rejectResourceScope(mcpResource(), "write");
  return { login: { accountId: userId }, consent: { grantId: await grant.save() } };
}

/**
 * Records the user's answer, and gives the address at which the browser carries on. The request's own cookie must
 * come with it, so that nobody can begin a request and send its page to someone else to approve.
 */
export async function answerConsent(request: Request, userId: string, answer: ConsentAnswer): Promise<string> {
  const provider = await oauthProvider();
  const { req, res } = toNode(request, new URL(request.url));
  const interaction = await provider.interactionDetails(req, res).catch((error: unknown) => {
    throw error instanceof Error && error.name === "SessionNotFound" ? expired() : error;
  });
  if (interaction.result) throw expired();
  const result =
    answer === "deny"
      ? { error: "access_denied", error_description: "The user declined." }
      : await grantAccess(interaction, userId, answer === "write");
  return provider.interactionResult(req, res, result);
}
