import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { Navigate, useNavigate, useSearchParams } from "react-router";
import { FormCard } from "../components/form/form-card";
import { useGroup } from "../components/form/scope";
import { Page } from "../components/layout";
import { Button, ButtonLink } from "../components/ui";
import { Select } from "../components/ui/select";
import { ErrorNotice, Skeleton } from "../components/ui/states";
import { type SignInMethod, useApp } from "../lib/config";
import { finishAuthorization } from "../lib/oauth";
import { setCredentials } from "../lib/session";
import { initialValues, signIn, SignInFields } from "./sign-in-methods";

function SignInForm({ method }: { method: SignInMethod }) {
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const group = useGroup();
  const next = useSearchParams()[0].get("next") ?? "";
  const returnTo = /^\/(?![/\\]|sign-in|oauth-callback)/.test(next) ? next : "/";
  const mutation = useMutation({
    mutationFn: () => signIn(method, group.read(), returnTo),
    async onSuccess(credentials) {
      if (!credentials) return;
      setCredentials(credentials);
      queryClient.removeQueries();
      await navigate(returnTo, { replace: true });
    },
  });
  return (
    <FormCard
      group={group}
      initial={initialValues(method)}
      onSubmit={() => mutation.mutate()}
      notice={mutation.error && <ErrorNotice error={mutation.error} />}
      buttons={
        <Button type="submit" variant="primary" busy={mutation.isPending} className="w-full">
          Sign in
        </Button>
      }
    >
      <SignInFields method={method} />
    </FormCard>
  );
}

export function SignIn() {
  const { name, signIn: methods } = useApp().config;
  const [chosen, setChosen] = useState(0);
  const method = methods[chosen];
  return (
    <div className="mx-auto max-w-md md:mt-6">
      <Page title="Sign in" description={method?.description ?? `To continue to ${name}.`}>
        {methods.length > 1 && (
          <Select
            aria-label="How to sign in"
            value={chosen}
            onChange={(event) => setChosen(Number(event.target.value))}
          >
            {methods.map(({ label }, index) => (
              <option key={index} value={index}>
                {label}
              </option>
            ))}
          </Select>
        )}
        {method && <SignInForm key={chosen} method={method} />}
      </Page>
    </div>
  );
}

export function OAuthCallback() {
  const [params] = useSearchParams();
  // A query runs once however often this renders, and a code can be used only once.
  const { data: returnTo, error } = useQuery({
    queryKey: ["oauth-callback", params.toString()],
    async queryFn() {
      const finished = await finishAuthorization(params);
      setCredentials([finished.credential]);
      return finished.returnTo;
    },
    retry: false,
    staleTime: Infinity,
  });
  if (returnTo) return <Navigate to={returnTo} replace />;
  return (
    <Page title={error ? "Sign-in failed" : "Signing in…"} narrow>
      {error ? <ErrorNotice error={error} /> : <Skeleton className="w-1/3" />}
      {error && <ButtonLink to="/sign-in" label="Try again" className="justify-self-start" />}
    </Page>
  );
}
