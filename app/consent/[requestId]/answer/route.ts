export { handleConsentAnswer as POST } from "@/lib/surfaces/rest/oauth";
