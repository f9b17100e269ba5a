import { handleRest } from "@/lib/surfaces/rest/handler";

export { handleRest as DELETE, handleRest as GET, handleRest as PATCH, handleRest as POST, handleRest as PUT };
