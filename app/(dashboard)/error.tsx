"use client";

export { DashboardProblem as default } from "@/components/shell/problem";
