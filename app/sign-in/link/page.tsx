import { RedeemLink } from "@/components/shell/redeem-link";
import { readQuery, type RouteProps } from "@/components/shell/route-props";

export const metadata = { title: "Signing in" };

export default async function Page({ searchParams }: RouteProps) {
  const query = await readQuery(searchParams);
  return <RedeemLink token={query.get("token") ?? ""} />;
}
