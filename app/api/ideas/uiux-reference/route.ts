export { handleUiuxReference as POST } from "@/lib/surfaces/rest/uiux-reference";
