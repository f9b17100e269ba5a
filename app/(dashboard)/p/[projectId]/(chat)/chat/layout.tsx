import type { ReactNode } from "react";
import { ChatPage } from "@/components/chat/chat-page";
import { chooseModel } from "@/lib/platform/models";
import { serverApi } from "@/lib/surfaces/dashboard/server";

/** The chat is the layout, so that it stays mounted while its address moves between conversations. */
export default async function Layout(props: { params: Promise<{ projectId: string }>; children: ReactNode }) {
  const conversations = await serverApi.chat.list({ project: (await props.params).projectId });
  return (
    <>
      <ChatPage model={chooseModel()?.modelId} conversations={conversations} />
      {props.children}
    </>
  );
}
