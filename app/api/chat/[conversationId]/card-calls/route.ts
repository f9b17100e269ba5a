export { handleCardCall as POST } from "@/lib/surfaces/chat/routes";
