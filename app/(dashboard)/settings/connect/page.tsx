export { ConnectPage as default } from "@/components/connect/connect-page";

export const metadata = { title: "Connect an agent" };
