export { handleDiscovery as GET } from "@/lib/surfaces/rest/discovery";
