import type { Metadata } from "next";
import type { ReactNode } from "react";
import { readPreferences } from "@/components/shell/read-preferences";
import { Toaster } from "@/components/ui/toaster";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Launchloom", template: "%s · Launchloom" },
  description: "Turns a brand, an OpenAPI document and a brief into a working app and finished ads.",
  robots: { index: false },
};

export default async function RootLayout({ children }: { children: ReactNode }) {
  const { theme } = await readPreferences();
  return (
    <html lang="en" data-theme={theme}>
      <body>
        {children}
        <Toaster />
      </body>
    </html>
  );
}
