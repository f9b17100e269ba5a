import { NextResponse, type NextRequest } from "next/server";
import { AppError } from "@/lib/platform/errors";
import { requestIdOf } from "@/lib/platform/http/request-id";
import { pagePolicy, securityHeaders } from "@/lib/platform/http/security-headers";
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
  const policy = pagePolicy(settings(), btoa(crypto.randomUUID()));
  const headers = new Headers(request.headers);
  // Next.js reads the nonce for its scripts from here.
  headers.set("content-security-policy", policy);
  headers.set("x-request-id", requestId);
  headers.set("x-launchloom-page", pathname + search);
  return NextResponse.next({
    request: { headers },
    headers: {
      ...securityHeaders(settings()),
      "content-security-policy": policy,
      "x-frame-options": "DENY",
      "x-request-id": requestId,
    },
  });
}
