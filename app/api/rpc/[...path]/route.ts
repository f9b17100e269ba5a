export { handleRpc as POST } from "@/lib/surfaces/dashboard/rpc";
