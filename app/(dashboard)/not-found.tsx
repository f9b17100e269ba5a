export { DashboardMissing as default } from "@/components/shell/missing";
