export { handleMcp as DELETE, handleMcp as GET, handleMcp as POST } from "@/lib/surfaces/mcp/handler";
