import { Standalone } from "@/components/shell/standalone";
import { findConsentRequest } from "@/lib/auth/oauth/consent";
import { serverApi } from "@/lib/surfaces/dashboard/server";
import { ConsentForm } from "./consent-form";

export async function ConsentPage({ requestId }: { requestId: string }) {
  const account = await serverApi.account.get();
  const request = await findConsentRequest(requestId);
  if (!request) {
    return (
      <Standalone
        title="This request is no longer open"
        description="It has expired or was already answered. Go back to the client and connect again."
      />
    );
  }
  return (
    <Standalone
      title={`Connect ${request.clientName}?`}
      description={`It will work as ${account.email ?? account.name}, in all of your projects.`}
    >
      <ConsentForm requestId={requestId} request={request} />
    </Standalone>
  );
}
