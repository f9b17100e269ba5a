import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createBrowserRouter } from "react-router";
import { createApp } from "./app";
import { config } from "./config";
import { navigation } from "./navigation";
import { routes } from "./routes";
import "./styles.css";

const base = import.meta.env.BASE_URL;

const app = createApp(
  { config, navigation, routes },
  {
    createRouter: (pages) => createBrowserRouter(pages, { basename: base }),
    storage: localStorage,
    transport: { baseUrl: `${base}api`, fetch: (url, init) => fetch(url, init) },
  },
);

createRoot(document.getElementById("root")!).render(<StrictMode>{app}</StrictMode>);
