export { AccountSettings as default } from "@/components/settings/account-settings";

export const metadata = { title: "Account" };
