export { handleOauth as GET, handleOauth as POST } from "@/lib/surfaces/rest/oauth";
