import { redirect } from "next/navigation";
import { Card } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/notice";
import { LabelledSnippet } from "@/components/ui/snippet";
import { isSignedIn, serverFacts } from "@/lib/surfaces/dashboard/server";
import { AwaitSignIn } from "./await-sign-in";
import { GoogleButton } from "./google-button";
import { ownPath } from "./own-path";
import { Standalone } from "./standalone";

/** `code` is next-auth's, or the one that the link's page gives. */
function explain(code: string): { message: string; suggestions: string[] } {
  switch (code) {
    case "LinkSpent":
      return {
        message: "That link has been used or has expired.",
        suggestions: ["A link works once, within 24 hours."],
      };
    case "NotListed":
      return {
        message: "That account may not sign in to this server.",
        suggestions: ["Choose your work account, or ask the server's operator to add your address."],
      };
    case "AccessDenied":
      return {
        message: "Google has not verified that account's address.",
        suggestions: ["Verify it with Google, or choose another account."],
      };
    default:
      return {
        message: "Signing in did not finish.",
        suggestions: ["Try again. If it keeps failing, the server's log gives the cause."],
      };
  }
}

export async function SignIn({ query }: { query: URLSearchParams }) {
  const next = ownPath(query.get("next"));
  if (await isSignedIn()) redirect(next);
  const { hasGoogleSignIn } = await serverFacts();
  const code = query.get("error");
  return (
    <Standalone title="Sign in to Launchloom" description="Turn your brand into a working app and finished ads.">
      <AwaitSignIn next={next} />
      <ErrorNotice error={code && explain(code)} />
      {hasGoogleSignIn ? (
        <GoogleButton next={next} />
      ) : (
        <Card className="space-y-4 p-5">
          <p>Open the sign-in link that the server printed in its terminal when it started.</p>
          <LabelledSnippet
            title="Need a new link?"
            text="node bin/launchloom.mjs login-link"
            label="command"
            hint="Run it in Launchloom's folder, with the same --data-dir if you gave one. Installed, the command is launchloom."
          />
        </Card>
      )}
    </Standalone>
  );
}
