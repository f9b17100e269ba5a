import { handleSignInRequest } from "@/lib/auth/next-auth";
import { route } from "@/lib/platform/http/route";

const handle = route(handleSignInRequest);

export { handle as GET, handle as POST };
