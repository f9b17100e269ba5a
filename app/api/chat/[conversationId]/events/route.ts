export { handleEvents as GET } from "@/lib/surfaces/chat/routes";
