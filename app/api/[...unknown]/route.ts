import { route } from "@/lib/platform/http/route";
import { noSuchRoute } from "@/lib/surfaces/admission";

const handle = route((request) => Promise.reject(noSuchRoute(request)));

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
