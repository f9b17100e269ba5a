import { NextResponse, type NextRequest } from "next/server";
import { AppError } from "@/lib/platform/errors";
import { requestIdOf } from "@/lib/platform/http/request-id";
import { checkHostAndOrigin } from "@/lib/platform/http/trust";
import { settings } from "@/lib/platform/settings";

/** For pages and static files what `route` is for route handlers. */
export function guardPage(request: NextRequest): Response {
  try {
    checkHostAndOrigin(request.headers, settings());
  } catch (error) {
    if (error instanceof AppError) return Response.json(error.toBody(), { status: error.status });
    throw error;
  }
  const { pathname, search } = request.nextUrl;
  const { GOOGLE_CALLBACK_URL, baseUrl } = settings();
  if (GOOGLE_CALLBACK_URL && pathname === new URL(GOOGLE_CALLBACK_URL).pathname) {
    return NextResponse.redirect(`${baseUrl}/api/auth/callback/google${search}`);
  }
  const requestId = requestIdOf(request.headers);
  const headers = new Headers(request.headers);
  headers.set("x-request-id", requestId);
  headers.set("x-launchloom-page", pathname + search);
  return NextResponse.next({
    request: { headers },
    headers: { "x-request-id": requestId, "x-frame-options": "DENY", "referrer-policy": "same-origin" },
  });
}
