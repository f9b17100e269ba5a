import { signedInCaller } from "@/lib/auth/credentials";
import { answerConsent } from "@/lib/auth/oauth/consent";
import { handleOauthEndpoint, oauthErrorBody } from "@/lib/auth/oauth/endpoints";
import { ConsentAnswer } from "@/lib/auth/schemas";
import { AppError } from "@/lib/platform/errors";
import { readJsonBody } from "@/lib/platform/http/body";
import { route } from "@/lib/platform/http/route";
import { unauthorized } from "@/lib/platform/operation";

export const handleOauth = route(handleOauthEndpoint, { errorBody: oauthErrorBody });

/** Answers with an address for the page to go to: a redirect from a form would be posted again, or blocked by CSP. */
export const handleConsentAnswer = route(async (request) => {
  const caller = await signedInCaller(request.headers);
  if (!caller) throw unauthorized();
  const answer = ConsentAnswer.safeParse(await readJsonBody(request, 1024));
  if (!answer.success) throw new AppError("VALIDATION_ERROR", 'The answer must be "deny", "read" or "write".');
  return Response.json({ continueAt: await answerConsent(request, caller.userId, answer.data) });
});
