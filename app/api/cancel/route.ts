export { handleCancel as POST } from "@/lib/surfaces/chat/routes";
