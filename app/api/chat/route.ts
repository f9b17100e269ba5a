import { after } from "next/server";
import { chatRoute } from "@/lib/surfaces/chat/routes";

export const POST = chatRoute(after);
