import { call } from "@orpc/server";
import { callContextOf } from "@/lib/auth/credentials";
import { readJsonBody } from "@/lib/platform/http/body";
import { route } from "@/lib/platform/http/route";
import { unauthorized } from "@/lib/platform/operation";
import { assertObject, MAX_REFERENCE_BYTES, referenceErrorBody, saveUiuxReference } from "@/lib/references";

/** The same operation as the tool, with the reference itself as the body. */
export const handleUiuxReference = route(
  async (request) => {
    const context = await callContextOf(request.headers);
    if (!context.caller) throw unauthorized();
    const data = await readJsonBody(request, MAX_REFERENCE_BYTES);
    assertObject(data);
    return Response.json(await call(saveUiuxReference, { data }, { context }));
  },
  { errorBody: referenceErrorBody },
);
