import { Outlet, ScrollRestoration, useLocation, useNavigation } from "react-router";
import { Toaster } from "sonner";
import { ConfirmProvider } from "../ui/confirm";
import { Footer } from "./footer";
import { Header } from "./header";
import { Sidebar } from "./sidebar";

export function Shell() {
  const { pathname } = useLocation();
  const isLoading = useNavigation().state === "loading";
  return (
    <ConfirmProvider>
      <a href="#content" className="fixed top-2 left-2 z-50 rounded-control bg-surface p-2 not-focus:sr-only">
        Skip to content
      </a>
      {isLoading && <div className="fixed inset-x-0 top-0 z-50 h-0.5 animate-pulse bg-primary" />}
      <div className="flex min-h-dvh">
        <aside className="sticky top-0 hidden h-dvh w-sidebar shrink-0 border-r bg-muted/50 lg:block">
          <Sidebar />
        </aside>
        <div className="flex min-w-0 flex-1 flex-col">
          <Header />
          {/* The key gives each record a fresh page, so that nothing typed or loaded for one shows for the next. */}
          <main
            key={pathname}
            id="content"
            tabIndex={-1}
            className="flex-1 px-4 py-5 outline-none md:px-page-x md:py-page-y"
          >
            <Outlet />
          </main>
          <Footer />
        </div>
      </div>
      <Toaster toastOptions={{ className: "rounded-card! border-border! bg-surface! font-sans! text-foreground!" }} />
      <ScrollRestoration />
    </ConfirmProvider>
  );
}
