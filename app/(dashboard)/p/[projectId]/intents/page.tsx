import { IntentsPage } from "@/components/intents/intents-page";

export const metadata = { title: "Intents" };

export default async function Page({ params }: { params: Promise<{ projectId: string }> }) {
  return <IntentsPage projectId={(await params).projectId} />;
}
