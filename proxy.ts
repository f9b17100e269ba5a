export { guardPage as proxy } from "@/lib/surfaces/dashboard/page-guard";

// Route handlers make the same checks themselves, since the proxy would buffer and cut their bodies.
export const config = { matcher: "/((?!api/|oauth/|\\.well-known/|mcp$).*)" };
