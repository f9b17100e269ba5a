import type { ReactNode } from "react";
import { loadProjects } from "@/components/projects/load-project";
import { InvitationNotice } from "@/components/team/invitation-notice";
import { Page } from "@/components/ui/page";
import { serverApi } from "@/lib/surfaces/dashboard/server";
import { Sidebar } from "./sidebar";

export async function Dashboard({ children }: { children: ReactNode }) {
  const [account, { projects, home }, { invitations }] = await Promise.all([
    serverApi.account.get(),
    loadProjects(),
    serverApi.team.listInvitations(),
  ]);
  return (
    <div className="lg:pl-60">
      <a
        href="#content"
        className="fixed top-3 left-3 z-50 rounded-md bg-primary px-3.5 py-2 font-medium text-primary-foreground not-focus:sr-only"
      >
        Skip to content
      </a>
      <Sidebar account={account} projects={projects} home={home} />
      <main id="content" tabIndex={-1} className="scroll-mt-14 outline-none">
        {invitations.length > 0 && (
          <Page className="gap-2 pb-0 lg:pt-6">
            {invitations.map((invitation) => (
              <InvitationNotice key={invitation.id} invitation={invitation} />
            ))}
          </Page>
        )}
        {children}
      </main>
    </div>
  );
}
