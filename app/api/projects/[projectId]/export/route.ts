export { exportProject as GET } from "@/lib/surfaces/rest/project-export";
