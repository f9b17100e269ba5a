export { handleSandbox as GET } from "@/lib/surfaces/chat/sandbox";
