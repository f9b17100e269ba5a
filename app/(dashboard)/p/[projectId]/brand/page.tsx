import { BrandPage } from "@/components/brand/brand-page";

export const metadata = { title: "Brand" };

export default async function Page({ params }: { params: Promise<{ projectId: string }> }) {
  return <BrandPage projectId={(await params).projectId} />;
}
