import { ConsentPage } from "@/components/connect/consent-page";

export const metadata = { title: "Connect a client" };

export default async function Page({ params }: { params: Promise<{ requestId: string }> }) {
  return <ConsentPage requestId={(await params).requestId} />;
}
