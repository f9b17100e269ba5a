export { TokenSettings as default } from "@/components/settings/token-settings";

export const metadata = { title: "Access tokens" };
