export { StandaloneMissing as default } from "@/components/shell/missing";
