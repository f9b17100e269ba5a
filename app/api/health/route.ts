export { handleHealth as GET } from "@/lib/surfaces/rest/health";
