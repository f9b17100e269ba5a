import { readQuery, type RouteProps } from "@/components/shell/route-props";
import { SignIn } from "@/components/shell/sign-in";

export const metadata = { title: "Sign in" };

export default async function Page({ searchParams }: RouteProps) {
  return <SignIn query={await readQuery(searchParams)} />;
}
